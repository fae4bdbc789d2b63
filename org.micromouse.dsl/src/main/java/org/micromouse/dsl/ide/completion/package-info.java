/** Proposes what can be written at the caret. */
package org.micromouse.dsl.ide.completion;
