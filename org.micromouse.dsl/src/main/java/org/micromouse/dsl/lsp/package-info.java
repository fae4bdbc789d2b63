/** Serves the editor services over the Language Server Protocol. */
package org.micromouse.dsl.lsp;
