/**
 * Proves that a strategy solves every maze. {@code KnowledgeFlow} carries what the mouse may know
 * from line to line, and {@code SearchArgument} shows that each search ends. Where the argument
 * breaks, {@code Prover} looks for a maze that breaks the strategy.
 */
package org.micromouse.dsl.checks.proofs;
