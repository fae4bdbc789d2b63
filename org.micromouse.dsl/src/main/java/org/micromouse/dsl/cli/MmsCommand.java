package org.micromouse.dsl.cli;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.runtime.backend.mms.Mms;
import org.micromouse.runtime.backend.mms.Mms.Sprints;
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
      description = "Drive a quickest route's diagonals. Older versions of mms hang on them.")
  private boolean diagonals;

  @Override
  public Integer call() {
    CompiledStrategy strategy =
        StrategyCompiler.compile(file.plan(), robot.applyTo(file.strategy(), file.plan()));
    PrintWriter log = new PrintWriter(spec.commandLine().getErr(), true);
    return Mms.run(
        strategy::create,
        diagonals ? Sprints.DIAGONAL : Sprints.SQUARE,
        new InputStreamReader(System.in, StandardCharsets.UTF_8),
        spec.commandLine().getOut(),
        log::println);
  }
}
