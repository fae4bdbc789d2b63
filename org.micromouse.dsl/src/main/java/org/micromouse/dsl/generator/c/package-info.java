/**
 * Prints a strategy as C99 that switches on the parts of the C engine that it uses. The engine's
 * sources are the resources in the folder {@code engine} of this package.
 */
package org.micromouse.dsl.generator.c;
