package org.micromouse.dsl.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.micromouse.dsl.report.Wording;
import org.micromouse.runtime.maze.ContestRules;
import org.micromouse.runtime.maze.ContestRules.Breach;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeWarning;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code mouse maze check}. */
@Command(name = "check", description = "Reports damaged mazes, and warns of broken contest rules.")
final class MazeCheckCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private MazeListing mazes;

  private int checked;
  private int warnings;

  @Override
  public Integer call() {
    int unreadable = mazes.forEach(spec.commandLine().getOut(), this::check);
    String found =
        unreadable + warnings == 0
            ? "no problems"
            : unreadable + " unreadable, " + Wording.count(warnings, "warning");
    spec.commandLine()
        .getErr()
        .println(
            "Checked "
                + Wording.count(checked + unreadable, "maze")
                + ": "
                + found
                + mazes.passedOver().inSummary()
                + ".");
    return unreadable > 0 ? ExitStatus.BAD_INPUT : ExitStatus.OK;
  }

  private void check(MazeFile file) {
    List<MazeWarning> found = new ArrayList<>(file.warnings());
    for (Breach breach : ContestRules.check(file.maze())) {
      String hint =
          breach.rule() == ContestRules.Rule.NO_ROUTE
              ? MazeArguments.noRouteHint(file).map(text -> ": " + text).orElse("")
              : "";
      found.add(new MazeWarning(file.name(), 0, breach.message() + hint));
    }
    found.forEach(warning -> spec.commandLine().getOut().println(warning.message()));
    checked++;
    warnings += (int) found.stream().filter(warning -> !warning.isNote()).count();
  }
}
