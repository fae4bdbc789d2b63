package org.micromouse.dsl.services;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.java.JavaText;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;

/** Writes strategies as Java or C. {@link OutputFolder} decides which files may be replaced. */
public final class GenerateService {
  /**
   * What to generate from a file.
   *
   * @param strategy empty for all of the file's own
   * @param force replaces even files that were edited or have another origin
   */
  public record Request(
      Optional<String> strategy, Target target, GeneratorOptions options, boolean force) {}

  /**
   * What a request did.
   *
   * @param files are all up to date now
   * @param removed the code of strategies that the source no longer has
   * @param kept such code that stays because somebody edited it
   */
  public record Result(List<Path> files, List<Path> removed, List<Path> kept) {}

  private GenerateService() {}

  /** Writes all of the files or, if one may not be replaced, none. */
  public static Result generate(Analysis source, Request request, Path folder)
      throws SourceException, RequestException, TargetException, WriteException {
    Plan plan = CheckService.plan(source);
    requireValidPackage(request);
    List<StrategyPlan> strategies = CheckService.strategies(plan, request.strategy());
    List<GeneratedFile> files = code(plan, strategies, request.target(), request.options());
    // Other calls may have written this source's other targets, packages or strategies here.
    Set<String> kinds = files.stream().map(file -> kind(file.path())).collect(Collectors.toSet());
    Predicate<String> superseded =
        path -> request.strategy().isEmpty() && kinds.contains(kind(path));
    OutputFolder output = OutputFolder.open(folder);
    OutputFolder.Update update = output.update(source, files, superseded, request.force());
    List<WriteException> obstacles = update.obstacles();
    if (!obstacles.isEmpty()) {
      throw obstacles.stream().allMatch(WriteException::isConflict)
          ? WriteException.conflict(
              obstacles.stream().map(WriteException::reason).collect(Collectors.joining("\n")))
          : obstacles.stream().filter(obstacle -> !obstacle.isConflict()).findFirst().orElseThrow();
    }
    update.apply();
    return new Result(
        files.stream().map(file -> folder.resolve(file.path())).toList(),
        update.removed(),
        update.kept());
  }

  /**
   * Makes a subfolder of the output hold the source's code for these targets, and no older code. It
   * writes as much as it can, and returns why the rest was not written.
   */
  public static List<ServiceException> build(
      Analysis source,
      Set<Target> targets,
      GeneratorOptions options,
      OutputFolder output,
      String subfolder)
      throws SourceException {
    Plan plan = CheckService.plan(source);
    List<ServiceException> problems = new ArrayList<>();
    List<GeneratedFile> files = new ArrayList<>();
    for (Target target : plan.ownStrategies().isEmpty() ? Set.<Target>of() : targets) {
      try {
        code(plan, plan.ownStrategies(), target, options)
            .forEach(
                file -> files.add(new GeneratedFile(subfolder + "/" + file.path(), file.text())));
      } catch (TargetException refusal) {
        problems.add(refusal);
      }
    }
    OutputFolder.Update update =
        output.update(source, files, path -> path.startsWith(subfolder + "/"), false);
    problems.addAll(update.obstacles());
    try {
      update.apply();
    } catch (WriteException failure) {
      problems.add(failure);
    }
    return problems;
  }

  private static List<GeneratedFile> code(
      Plan plan, List<StrategyPlan> strategies, Target target, GeneratorOptions options)
      throws TargetException {
    try {
      return target.generate(plan, strategies, options);
    } catch (GeneratorException refusal) {
      throw new TargetException(refusal);
    }
  }

  private static void requireValidPackage(Request request) throws RequestException {
    String name = request.options().javaPackage();
    if (!name.isEmpty() && !JavaText.isPackageName(name)) {
      throw new RequestException("'" + name + "' cannot be the name of a Java package.");
    }
  }

  /** The folder and the ending: {@code team/Flood.java} gives {@code team/.java}. */
  private static String kind(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1)
        + path.substring(Math.max(0, path.lastIndexOf('.')));
  }
}
