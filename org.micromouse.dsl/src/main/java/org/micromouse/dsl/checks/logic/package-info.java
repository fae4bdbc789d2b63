/**
 * Decides whether any maze size, cell, heading and run-time values make a condition true, without
 * listing them. A number is a {@link org.micromouse.dsl.checks.logic.Term}; a condition is a
 * decision diagram over bounds on terms, and the solver looks for a path through it that real
 * numbers can take.
 */
package org.micromouse.dsl.checks.logic;
