package org.micromouse.dsl.generator.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.services.Target;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Simulator;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.Javac;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomStrategies;
import org.micromouse.testing.Strategies;

/** What users ship compiles strictly against the runtime alone, and moves as the simulator did. */
class JavaGeneratorTest {
  private static final List<Maze> MAZES =
      List.of(MazeGenerator.generate(8, 8, 1), MazeGenerator.generate(7, 9, 2));

  @TempDir Path folder;

  @Test
  void everyExample() throws Exception {
    check(examples().toList(), number -> MAZES);
  }

  /** The champion takes a thousand times as long as the others, so it keeps to the small mazes. */
  @Test
  void examplesAndRandomStrategiesOnContestMazes() throws Exception {
    var mazes = ContestMazes.all().stream().map(ContestMazes.Entry::maze).toList();
    var random =
        LongStream.range(0, 24)
            .mapToObj(
                seed ->
                    seed % 4 == 0
                        ? new RandomStrategies(seed).withQuickestRoutes().program()
                        : RandomStrategies.program(seed));
    var plans =
        Stream.concat(
                examples().filter(plan -> !plan.file().endsWith("champion.mouse")),
                random.map(Programs::plan))
            .toList();

    check(
        plans,
        number ->
            IntStream.iterate(number, i -> i < mazes.size(), i -> i + plans.size())
                .mapToObj(mazes::get)
                .toList());
  }

  @Test
  void namesAndCommentsThatMeanSomethingToJava() throws Exception {
    var plan =
        Programs.plan(
            """
            // ends */ here, \\u000a class \\uZZZZ, @deprecated, 注释 \\
            const int = 2
            const Ways = 3
            const way = 4
            const java = 1
            const 墙 = -2147483647 - 1
            region mouse = (0, 0) to (int, int), goal
            contour value = flood to mouse with turn weight int
            contour proof = flood to undecided
            /** "quoted" \\u0022 */
            rule class = lowest value + way * Ways - -墙 / java then highest proof
            rule choose = prefer in mouse, any then class
            rule wait = choose
            rule phase1Rule = wait
            rule _ = phase1Rule
            rule 右手 = _ then rightHand
            strategy Strategy { explore by 右手 /* "\\u" */ then leftHand until at goal }
            strategy Math { explore by lowest abs(turn - 1) until at goal }
            strategy Quickest { explore by leftHand until quickestProved or at goal }
            strategy QuickestProof { explore by leftHand until quickestProved or at goal }
            strategy 策略 { explore by 右手 until at goal }
            strategy aux { explore by leftHand until at goal }
            strategy twin { explore by leftHand until at goal }
            strategy TWIN { explore by rightHand until at goal }
            """);

    assertThat(generate(plan, ""))
        .extracting(GeneratedFile::path)
        .containsExactly(
            "StrategyStrategy.java",
            "MathStrategy.java",
            "QuickestStrategy.java",
            "QuickestProofStrategy.java",
            "U7b56u7565.java",
            "AuxStrategy.java",
            "Twin.java",
            "TWIN2.java");
    check(List.of(plan), number -> MAZES);
  }

  @Test
  void eachRuleIsAMethodUnderItsNameThatPointsToItsLine() {
    var text = generate(Programs.plan(Project.example("centre-split")), "").get(0).text();

    assertThat(text)
        .containsPattern("// centre-split.mouse:2: .*\n  private int centreSplit\\(int ways\\)")
        .contains("private int leftHand(int ways)")
        .doesNotContain("private int centre(");
  }

  @Test
  void aPreferIsOneCallAndATableIsASwitch() {
    var text = generate(Programs.plan(Project.example("centre-split")), "").get(0).text();
    assertThat(text)
        .contains("return Ways.prefer(ways, Ways.LEFT, Ways.FRONT, Ways.RIGHT, Ways.BACK);")
        .contains("switch (mouse.quadrant()) {", "case EAST: return frontLeft(ways);")
        .doesNotContain("if (");
  }

  /** A forecast changes what later ones find, so working one out early would change the moves. */
  @Test
  void aCostlyPreferenceIsWorkedOutOnlyWhenThoseBeforeItFail() {
    var plan =
        Programs.plan(
            """
            contour toGoal = flood to goal
            strategy S { search by prefer any, forecast(5) < 0 then lowest toGoal until at goal }
            """);
    var work = new ArrayList<Long>();
    StrategyCompiler.compile(plan, plan.strategies().get(0))
        .newSimulator()
        .run(
            MAZES.get(0), Faults.NONE, (mouse, move) -> work.add(mouse.inspector().forecastWork()));
    assertThat(work).isNotEmpty().containsOnly(0L);
  }

  private static List<GeneratedFile> generate(Plan plan, String javaPackage) {
    var options = new GeneratorOptions(Optional.empty(), javaPackage);
    return Target.JAVA.generate(plan, plan.ownStrategies(), options);
  }

  private static Stream<Plan> examples() {
    return Strategies.exampleNames().stream().map(Project::example).map(Programs::plan);
  }

  /** The strategies are numbered from 0, and each runs on the mazes of its number. */
  private void check(List<Plan> plans, IntFunction<List<Maze>> mazes)
      throws IOException, ReflectiveOperationException {
    var files = new ArrayList<GeneratedFile>();
    var expected = new ArrayList<Simulator>();
    for (var plan : plans) {
      files.addAll(generate(plan, "p" + files.size()));
      plan.ownStrategies().stream()
          .map(strategy -> StrategyCompiler.compile(plan, strategy).newSimulator())
          .forEach(expected::add);
    }
    Javac.compile(files, Javac.home(Strategy.class), folder);
    try (var loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (int i = 0; i < files.size(); i++) {
        var type = loader.loadClass(files.get(i).path().replace(".java", "").replace('/', '.'));
        var shipped = new Simulator(constructor(type));
        for (var maze : mazes.apply(i)) {
          assertThat(moves(shipped.run(maze))).isEqualTo(moves(expected.get(i).run(maze)));
        }
      }
    }
  }

  private static List<Object> moves(RunResult result) {
    return List.of(result.ending(), result.search(), result.sprint());
  }

  private static Function<Layout, Strategy> constructor(Class<?> type) {
    return layout -> {
      try {
        return (Strategy) type.getConstructor(Layout.class).newInstance(layout);
      } catch (ReflectiveOperationException problem) {
        throw new AssertionError(problem);
      }
    };
  }
}
