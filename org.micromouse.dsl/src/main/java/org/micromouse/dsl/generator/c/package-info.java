/**
 * Prints a strategy as C99 and joins it with the parts of the C engine that it uses. The engine's
 * files are resources of this package.
 */
package org.micromouse.dsl.generator.c;
