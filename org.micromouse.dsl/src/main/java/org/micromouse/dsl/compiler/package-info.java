/** Runs what users ship: compiles the generated Java in memory. There is no interpreter. */
package org.micromouse.dsl.compiler;
