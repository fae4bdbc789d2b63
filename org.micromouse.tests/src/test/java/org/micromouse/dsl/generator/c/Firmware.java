package org.micromouse.dsl.generator.c;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.dsl.services.Target;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;
import org.micromouse.testing.Tools;

/** The C of a program's first strategy, generated into a folder of its own. */
record Firmware(Plan plan, Layout layout, Path folder, String name) {
  static final List<String> WARNINGS =
      List.of("-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror");
  static final Path HARNESS =
      Project.ROOT.resolve("org.micromouse.tests/src/test/resources/firmware");

  /** Every example that C can express. */
  static List<String> examples() {
    return Strategies.exampleNames().stream().filter(name -> !name.equals("champion")).toList();
  }

  static Firmware ofExample(String name, Layout layout, Path parent) throws IOException {
    return of(Files.readString(Project.example(name)), layout, GeneratorOptions.DEFAULT, parent);
  }

  /** The classic layout is left undeclared, as users leave it. */
  static Firmware of(String program, Layout layout, GeneratorOptions options, Path parent)
      throws IOException {
    var plan = Programs.plan(layout.equals(Layout.CLASSIC) ? program : program + mazeBlock(layout));
    var folder = Files.createTempDirectory(parent, "c");
    var files = Target.C.generate(plan, plan.strategies().subList(0, 1), options);
    for (var file : files) {
      Files.writeString(folder.resolve(file.path()), file.text());
    }
    return new Firmware(plan, layout, folder, files.get(0).path().replace(".h", ""));
  }

  private static String mazeBlock(Layout layout) {
    var goal = layout.goal().stream().map(String::valueOf).collect(Collectors.joining(", "));
    return "\nmaze { size "
        + layout.width()
        + " by "
        + layout.height()
        + (" start " + layout.start() + " heading " + layout.heading().word())
        + (" goal " + goal + " }\n");
  }

  StrategyPlan strategy() {
    return plan.strategies().get(0);
  }

  Path source() {
    return folder.resolve(name + ".c");
  }

  boolean hasRoutes() {
    return new Usage(plan, strategy().actions())
        .all(Action.Sprint.class).stream().anyMatch(line -> line.route() == Action.Best.QUICKEST);
  }

  /** An empty script for the same strategy in Java. */
  Script newScript() {
    return new Script(
        new Mouse(StrategyCompiler.compile(plan, strategy()).create(layout)),
        strategy().robots().stream().map(RobotPlan::name).toList());
  }

  /** Runs a compiler with every warning an error, and gives the file that it made. */
  Path compile(String compiler, String output, Object... more)
      throws IOException, InterruptedException {
    var args = new ArrayList<Object>(WARNINGS);
    args.addAll(List.of("-std=c99", "-I", folder, "-DNAME=" + name, "-o", folder.resolve(output)));

    args.addAll(List.of(more));
    Tools.run(compiler, args.toArray());
    return folder.resolve(output);
  }

  /** Builds for this computer with the given options, and holds the answers against Java's. */
  void replayOnHost(Script script, String... options) throws IOException, InterruptedException {
    var args = new ArrayList<Object>(List.of(options));
    args.addAll(List.of(source(), HARNESS.resolve("replay.c")));
    replay(script, new ProcessBuilder(compile("gcc", "replay", args.toArray()).toString()));
  }

  /** Feeds a script to a program that must give Java's answers; returns its standard error. */
  String replay(Script script, ProcessBuilder program) throws IOException, InterruptedException {
    var errors = folder.resolve("errors");
    program.environment().put("ASAN_OPTIONS", "detect_leaks=0");
    var process =
        program
            .redirectInput(Files.write(folder.resolve("script"), script.calls()).toFile())
            .redirectError(errors.toFile())
            .start();
    var answers = process.getInputStream().readAllBytes();
    int status = process.waitFor();
    var log = Files.readString(errors, UTF_8);
    assertThat(status).as("%s%n%s", name, log).isZero();
    assertThat(script.differenceFrom(answers)).as(name).isEmpty();
    return log;
  }
}
