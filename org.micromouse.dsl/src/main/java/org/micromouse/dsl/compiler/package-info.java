/**
 * Compiles the generated Java in memory, so that users simulate the code that they ship. There is
 * no interpreter.
 */
package org.micromouse.dsl.compiler;
