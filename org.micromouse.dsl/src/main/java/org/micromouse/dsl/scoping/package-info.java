/** Which names a file sees: its own, its imports', the standard library's and the built-in. */
package org.micromouse.dsl.scoping;
