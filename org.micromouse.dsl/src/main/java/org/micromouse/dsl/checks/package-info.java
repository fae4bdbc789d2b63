/** The exact checks: what is wrong with a plan in any situation, decided without running it. */
package org.micromouse.dsl.checks;
