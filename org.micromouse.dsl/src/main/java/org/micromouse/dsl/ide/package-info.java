/** What editors ask about a file. The Eclipse plugin and the language server only adapt it. */
package org.micromouse.dsl.ide;
