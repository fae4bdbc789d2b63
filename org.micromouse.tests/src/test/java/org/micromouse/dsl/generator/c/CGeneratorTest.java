package org.micromouse.dsl.generator.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.compiler.Target;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.Tools;

/** What the generated files hold, and that every compiler takes them without a warning. */
class CGeneratorTest {
  private static final String AWKWARD =
      """
      // Ends a comment */ and opens one /* with a trigraph ??/
      // 中文注释 and a backslash \\
      rule int = prefer left, any then 右手
      // #if USES(dice)
      rule 右手 = lowest wave + WIDTH * manhattan(needed) then static
      rule u53f3u624b = highest Strategy_step + nextX
      rule static = t then prefer in goal_cells, any
      rule t = u53f3u624b
      const WIDTH = 2
      const Strategy_step = 1
      region needed = (1, 1)
      region goal_cells = (2, 2)
      contour wave = flood to needed
      strategy stdint { explore by int /* inside \\u002a/ */ until explored go to start }
      strategy 迷宫 { explore by static until at goal }
      strategy StdintStrategy { explore by int until at goal }
      strategy _ { explore by int until at goal }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "arm-none-eabi-gcc -std=c99 -mcpu=cortex-m3 -mthumb -Os",
        "g++ -std=c++11 -x c++",
      })
  void everyExampleBuildsIntoOneImage(String command) throws IOException, InterruptedException {
    for (var example : Firmware.examples()) {
      assertThat(
              Cli.mouse("generate", Project.example(example), "--target", "c", "--out", folder)
                  .status())
          .isZero();
    }
    var image = folder.resolve("image.o");
    var words = List.of(command.split(" "));
    var args = new ArrayList<Object>(words.subList(1, words.size()));
    args.addAll(Firmware.WARNINGS);
    args.addAll(List.of("-nostdlib", "-r", "-o", image));
    args.addAll(files(".c"));

    Tools.run(words.get(0), args.toArray());

    // Neither the heap nor the routines behind floats.
    assertThat(Tools.run("nm", "--undefined-only", image).lines())
        .allMatch(line -> line.matches(".* (mem(set|cpy)|_GLOBAL_OFFSET_TABLE_|__stack_chk_\\w+)"));
  }

  @Test
  void awkwardNamesAndCommentsStayHarmless() throws IOException, InterruptedException {
    var plan = Programs.plan(AWKWARD);
    var main = new StringBuilder();
    var calls = new StringBuilder();
    for (var file : Target.C.generate(plan, plan.strategies(), GeneratorOptions.DEFAULT)) {
      Files.writeString(folder.resolve(file.path()), file.text());
      assertThat(GeneratedFile.isGenerated(file.text())).isTrue();
      if (file.path().endsWith(".h")) {
        main.append("#include \"" + file.path() + "\"\n");
        calls.append(file.path().replace(".h", "_reset(MOUSE_READINGS_MAY_ERR);"));
      }
    }
    var user = Files.writeString(folder.resolve("user.cpp"), main + "int main() {" + calls + "}\n");
    var args = new ArrayList<Object>(Firmware.WARNINGS);
    args.addAll(List.of("-trigraphs", "-I", folder, "-o", folder.resolve("user"), user));
    args.addAll(files(".c"));

    Tools.run("gcc", args.toArray());

    assertThat(files(".c"))
        .map(file -> file.getFileName().toString())
        .containsExactlyInAnyOrder(
            "StdintStrategy.c", "U8ff7u5bab.c", "StdintStrategy2.c", "Strategy_.c");
    var firmware = Firmware.of(AWKWARD, Layout.of(5, 5), GeneratorOptions.DEFAULT, folder);
    assertThat(firmware.source()).content().contains("中文注释").doesNotContain("seed_dice");
    firmware.replayOnHost(SameMovesTest.onRandomMazes(firmware, new Random(1), 3));
  }

  @Test
  void theRamIsReportedAndABudgetOneByteShortIsAnError() throws IOException {
    IntFunction<String> program =
        bytes -> "strategy S { ram budget " + bytes + " explore by rightHand until at goal }";
    var plan = Programs.plan(program.apply(1));
    int needed = CGenerator.ramUse(plan, plan.strategies().get(0)).total();
    var enough = Files.writeString(folder.resolve("enough.mouse"), program.apply(needed));
    var tight = Files.writeString(folder.resolve("tight.mouse"), program.apply(needed - 1));

    var generated = Cli.mouse("generate", enough, "--target", "c", "--out", folder);
    var checked = Cli.mouse("check", tight, "--format", "json");

    assertThat(generated.err()).contains("S needs " + needed + " bytes of RAM");
    assertThat(folder.resolve("S.h")).content().contains("#define S_RAM_BYTES " + needed);
    assertThat(checked.status()).isEqualTo(1);
    assertThat(checked.out()).contains("over-budget");
  }

  @Test
  void eachRuleIsAFunctionThatPointsToItsLine() {
    assertThat(
            source(
                "\n\n// Mine.\nrule mine = prefer left, any\nstrategy S { explore by mine until at goal }"))
        .contains(
            "/* Mine. */\n/* test.mouse:4: prefer left, any */\nstatic uint8_t rule_mine(uint8_t ways) {");
  }

  @Test
  void holdsOnlyThePartsOfTheEngineThatAreUsed() {
    var parts =
        List.of(
            "seal_dead_ends",
            "follow_proof",
            "discovered",
            "pose_recurs",
            "visit_counts",
            "dice",
            "weigh(",
            "turn_times");
    var everything =
        """
        contour smooth = flood to goal with turn weight 1
        strategy S {
          complete dead ends
          search by lowest smooth + visits then random until proved
          explore by rightHand until explored
          sprint to goal by quickest route
        }
        """;

    assertThat(source(everything)).contains(parts).doesNotContain("USES");
    assertThat(source("strategy S { explore by rightHand until at goal returning to nearest }"))
        .doesNotContain(parts);
  }

  @Test
  void aGoalOutsideTheClassicMazeNeedsASize() {
    assertThatThrownBy(
            () -> source("maze { goal (20, 3) } strategy S { explore by rightHand until at goal }"))
        .isInstanceOf(GeneratorException.class)
        .hasMessageContaining("16x16", "size");
  }

  @Test
  void aForecastIsRefusedAtItsLineAndNothingIsWritten() throws IOException {
    var call = Cli.mouse("generate", Project.example("champion"), "--target", "c", "--out", folder);

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("champion.mouse:", "`forecast` needs the Java target");
    assertThat(files("")).isEmpty();
  }

  private static String source(String program) {
    var plan = Programs.plan(program);
    return Target.C.generate(plan, plan.strategies(), GeneratorOptions.DEFAULT).get(1).text();
  }

  private List<Path> files(String ending) throws IOException {
    try (var files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }
}
