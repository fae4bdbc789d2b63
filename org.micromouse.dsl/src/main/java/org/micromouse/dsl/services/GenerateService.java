package org.micromouse.dsl.services;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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
import org.micromouse.dsl.generator.Identifiers;
import org.micromouse.dsl.generator.c.CProject;
import org.micromouse.dsl.generator.c.ProjectKind;
import org.micromouse.dsl.generator.java.JavaText;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.maze.AtomicFiles;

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
    List<StrategyPlan> strategies = strategies(plan, request, !request.options().name().isEmpty());
    List<GeneratedFile> files = code(plan, strategies, request.target(), request.options());
    return write(source, request, files, folder);
  }

  /**
   * Writes a project round the C of one strategy. The files that are the user's to fill in are
   * written only if they are missing, even by force.
   */
  public static Result project(Analysis source, Request request, ProjectKind kind, Path folder)
      throws SourceException, RequestException, TargetException, WriteException {
    Plan plan = CheckService.plan(source);
    StrategyPlan strategy = strategies(plan, request, true).get(0);
    String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    if (kind == ProjectKind.ARDUINO && !name.matches("\\w[\\w.-]{0,62}")) {
      throw new RequestException(
          ("A sketch is named after its folder, and Arduino refuses the name '" + name + "'.")
              + " Use up to 63 of the letters A to Z, digits, _ and -.");
    }
    CProject project;
    try {
      project = CProject.of(plan, strategy, request.options(), kind, name);
    } catch (GeneratorException refusal) {
      throw new TargetException(refusal);
    }
    Result code = write(source, request, project.code(), folder);
    List<Path> files = new ArrayList<>(code.files());
    for (GeneratedFile starter : project.starters()) {
      Path file = folder.resolve(starter.path());
      if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        try {
          AtomicFiles.write(file, starter.text(), AtomicFiles.Existing.KEEP);
        } catch (IOException problem) {
          throw WriteException.failed(file, problem);
        }
        files.add(file);
      }
    }
    return new Result(files, code.removed(), code.kept());
  }

  private static Result write(
      Analysis source, Request request, List<GeneratedFile> files, Path folder)
      throws WriteException {
    // Other calls may have written this source's other targets, packages or strategies here.
    Set<String> kinds = files.stream().map(file -> kind(file.path())).collect(Collectors.toSet());
    Predicate<String> superseded =
        path ->
            request.strategy().isEmpty() && kinds.contains(kind(path)) && !CProject.isLoop(path);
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

  private static List<StrategyPlan> strategies(Plan plan, Request request, boolean mustBeOne)
      throws RequestException {
    requireValidNames(request);
    List<StrategyPlan> strategies = CheckService.strategies(plan, request.strategy());
    if (mustBeOne && strategies.size() > 1) {
      String names = strategies.stream().map(StrategyPlan::name).collect(Collectors.joining(", "));
      throw new RequestException(
          plan.file() + " has several strategies: " + names + ". Choose one with --strategy.");
    }
    return strategies;
  }

  private static void requireValidNames(Request request) throws RequestException {
    String inCode = request.options().name();
    if (!inCode.isEmpty() && !Identifiers.isPlain(inCode)) {
      throw new RequestException(
          ("'" + inCode + "' cannot be a name in code.")
              + " Use up to 60 of the letters A to Z, digits and _, and begin with a letter.");
    }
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
