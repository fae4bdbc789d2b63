package org.micromouse.dsl.cli;

import org.micromouse.runtime.sim.Faults;
import picocli.CommandLine.Option;

/** The options that give the simulated robot faults, such as wrong readings. */
final class FaultOptions {
  @Option(
      names = "--misread",
      paramLabel = "CHANCE",
      description = "The chance of each wall reading being wrong, such as 0.01.")
  private double misread;

  @Option(
      names = "--pick-up",
      paramLabel = "CHANCE",
      description = "The chance, at each move, of being put back at the start.")
  private double pickUp;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds those mishaps, and skids (default 1).")
  private long seed = 1;

  Faults faults() {
    if (!Faults.isChance(misread) || !Faults.isChance(pickUp)) {
      throw CommandFailure.badInput("--misread and --pick-up take a chance from 0 to 1.");
    }
    return new Faults(misread, pickUp, seed);
  }
}
