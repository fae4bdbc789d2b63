package org.micromouse.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.RunResult;

/** Compiled strategies, from the examples or from text. */
public final class Strategies {
  private static final Map<String, CompiledStrategy> EXAMPLES = new ConcurrentHashMap<>();

  private Strategies() {}

  /** The names of the example files that hold a strategy. */
  public static List<String> exampleNames() {
    try (var files = Files.list(Project.EXAMPLES)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".mouse"))
          .map(name -> name.replace(".mouse", ""))
          .filter(name -> !Programs.plan(Project.example(name)).ownStrategies().isEmpty())
          .sorted()
          .toList();
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }

  public static CompiledStrategy example(String name) {
    return EXAMPLES.computeIfAbsent(name, key -> first(Programs.plan(Project.example(name))));
  }

  /** The first strategy of a program. */
  public static CompiledStrategy compile(String text) {
    return first(Programs.plan(text));
  }

  public static RunResult run(String text, Maze maze) {
    return compile(text).newSimulator().run(maze);
  }

  private static CompiledStrategy first(Plan plan) {
    return StrategyCompiler.compile(plan, plan.strategies().get(0));
  }

  /** For a robot that cannot skid, as that of mms cannot. */
  public static CompiledStrategy exampleWithoutSkids(String name) {
    try {
      var text = Files.readString(Project.example(name));
      return text.contains("skids") ? compile(text.replaceAll("skids *= \\d+", "")) : example(name);
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }
}
