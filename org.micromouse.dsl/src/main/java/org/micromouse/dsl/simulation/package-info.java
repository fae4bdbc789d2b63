/** Fits a strategy to a maze, runs it and scores the run, for every use that simulates. */
package org.micromouse.dsl.simulation;
