/** The checks by running: each strategy meets a fixed set of mazes, within a counted budget. */
package org.micromouse.dsl.checks.runs;
