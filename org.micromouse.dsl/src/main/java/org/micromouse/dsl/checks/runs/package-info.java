/**
 * Looks for a maze that breaks a strategy, by running it. Work is counted, not timed, so every
 * machine finds the same maze.
 */
package org.micromouse.dsl.checks.runs;
