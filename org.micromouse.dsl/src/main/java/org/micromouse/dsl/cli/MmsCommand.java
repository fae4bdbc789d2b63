package org.micromouse.dsl.cli;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.backend.mms.Mms;
import org.micromouse.runtime.backend.mms.Mms.Sprints;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.grid.Layout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse mms}. */
@Command(
    name = "mms",
    description = {
      "Be the algorithm that the mms simulator starts.",
      "Give this command to mms as a mouse's run command; it talks to mms, not to you."
    })
final class MmsCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private StrategyFile file;
  @Mixin private RobotOption robot;

  @Option(
      names = "--diagonals",
      description = "Drive a quickest route's diagonals, where mms has them (from 1.2.0).")
  private boolean diagonals;

  @Option(names = "--once", description = "End with the strategy, and do not wait for Reset.")
  private boolean once;

  @Override
  public Integer call() throws ServiceException {
    LoadedStrategy loaded = file.one(robot.choice());
    Function<Layout, Strategy> compiled = LoadService.forBackend(loaded);
    PrintWriter log = new PrintWriter(spec.commandLine().getErr(), true);
    return Mms.run(
        layout -> {
          Strategy strategy = compiled.apply(layout);
          log.println(loaded.arena().describe(strategy.layout()));
          return strategy;
        },
        diagonals ? Sprints.DIAGONAL : Sprints.SQUARE,
        once ? Mms.Runs.ONE : Mms.Runs.UNTIL_CANCELLED,
        new InputStreamReader(System.in, StandardCharsets.UTF_8),
        spec.commandLine().getOut(),
        log::println);
  }
}
