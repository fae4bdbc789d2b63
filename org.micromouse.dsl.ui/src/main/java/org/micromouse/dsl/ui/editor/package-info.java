/** Adapts the language's editor services to Eclipse's Generic Editor. */
package org.micromouse.dsl.ui.editor;
