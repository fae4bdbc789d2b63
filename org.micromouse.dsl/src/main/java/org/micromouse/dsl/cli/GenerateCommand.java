package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.c.CGenerator;
import org.micromouse.dsl.generator.c.CProject;
import org.micromouse.dsl.generator.c.FlashEstimate;
import org.micromouse.dsl.generator.c.ProjectKind;
import org.micromouse.dsl.generator.c.RamUse;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.services.GenerateService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.services.Target;
import org.micromouse.dsl.services.TargetException;
import org.micromouse.dsl.services.WriteException;
import org.micromouse.dsl.simulation.LoadedStrategy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse generate}. */
@Command(name = "generate", description = "Writes a file's strategies as Java or C.")
final class GenerateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private StrategyFile file;

  @Option(names = "--target", required = true, paramLabel = "java|c", description = "The language.")
  private Target target;

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write.")
  private Path folder;

  @Option(
      names = "--main",
      paramLabel = "mms",
      description = "Makes a stand-alone algorithm for the mms simulator.")
  private GeneratorOptions.@Nullable Main main;

  @Option(names = "--package", paramLabel = "NAME", description = "The package of Java classes.")
  private String javaPackage = "";

  @Option(
      names = "--project",
      paramLabel = "arduino|platformio|cmake",
      description = "Makes a C project that builds, with the loop of a rolling robot.")
  private @Nullable ProjectKind project;

  @Option(names = "--name", paramLabel = "NAME", description = "The strategy's name in the code.")
  private String name = "";

  @Option(
      names = "--runtime-maze",
      description = "Lets the robot give C a smaller size and another goal, with set_maze.")
  private boolean hasRuntimeMaze;

  @Mixin private OutputFiles output;

  @Override
  public Integer call() throws ServiceException {
    if (!javaPackage.isEmpty() && target != Target.JAVA) {
      throw CommandFailure.badInput("--package is for --target java only.");
    }
    if (project != null && (target != Target.C || main != null)) {
      throw CommandFailure.badInput("--project is for --target c only, and without --main.");
    }
    if (hasRuntimeMaze && (target != Target.C || main != null)) {
      throw CommandFailure.badInput("--runtime-maze is for --target c only, and without --main.");
    }
    GenerateService.Result result = generate();
    result.files().forEach(spec.commandLine().getOut()::println);
    PrintWriter err = spec.commandLine().getErr();
    result
        .removed()
        .forEach(path -> err.println("Removed " + path + ", which is no longer generated."));
    result
        .kept()
        .forEach(
            path -> err.println("Kept " + path + ", which is no longer generated but was edited."));
    if (target == Target.C) {
      describeFirmware(file.all(RobotChoice.AS_WRITTEN), err);
    }
    return ExitStatus.OK;
  }

  /** C is built for one size, start and goal, so the user must learn which were assumed. */
  private void describeFirmware(List<LoadedStrategy> strategies, PrintWriter err) {
    err.println(strategies.get(0).arena().describeTypical());
    if (main == null) {
      for (LoadedStrategy loaded : strategies) {
        RamUse ram = CGenerator.ramUse(loaded.plan(), loaded.strategy(), options());
        err.println(loaded.name() + " needs " + ram.inWords() + ".");
        if (project != null) {
          RamUse sketch = CProject.ramUse(loaded.plan(), loaded.strategy(), options());
          err.println(
              ("On an AVR, with the loop, its flight log and the Arduino core, that is about "
                      + sketch.total())
                  + (CProject.fitsNano(sketch) ? "." : ": too much for a Nano or an Uno."));
        }
        err.println(
            CGenerator.flash(loaded.plan(), loaded.strategy(), options())
                .map(FlashEstimate::inWords)
                .orElse("It needs a 32-bit chip, for which there is no estimate of flash."));
      }
    }
  }

  private GeneratorOptions options() {
    return new GeneratorOptions(Optional.ofNullable(main), javaPackage, name, hasRuntimeMaze);
  }

  private GenerateService.Result generate() throws ServiceException {
    GenerateService.Request request =
        new GenerateService.Request(file.name(), target, options(), output.isForced());
    try {
      return project == null
          ? GenerateService.generate(file.analysis(), request, folder)
          : GenerateService.project(file.analysis(), request, project, folder);
    } catch (TargetException problem) {
      Origin at = problem.origin();
      throw new CommandFailure(
          ExitStatus.of(problem),
          at.file() + ":" + at.line() + ":" + at.column() + ": error: " + problem.reason());
    } catch (WriteException problem) {
      String advice = "\nNothing was written. Choose another folder, or use --force to overwrite.";
      throw CommandFailure.badInput(problem.reason() + (problem.isConflict() ? advice : ""));
    }
  }
}
