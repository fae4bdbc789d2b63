package org.micromouse.dsl.generator.c;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;

/** The RAM figure is worked out with no compiler. It must be the compiler's, and the docs'. */
class RamFigureTest {
  @TempDir Path folder;

  static List<String> examples() {
    return Firmware.examples();
  }

  static LongStream seeds() {
    return SameMovesTest.seeds();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void countsTheVariablesOfEachExample(String example) throws IOException, InterruptedException {
    // No array on an AVR can pass 32 KB.
    var layout = List.of("racer", "contest").contains(example) ? Layout.of(16, 10) : Layout.CLASSIC;

    assertCountsAsTheCompiler(Firmware.ofExample(example, layout, folder));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void countsTheVariablesOfRandomStrategies(long seed) throws IOException, InterruptedException {
    var random = new Random(seed * 0x9E3779B97F4A7C15L);
    var strategies = new RandomStrategies(seed).withNumbersBelow(8);
    int maxSide = 8 << (seed % 4);
    if (maxSide == 8) {
      strategies.withQuickestRoutes();
    }
    var layout =
        RandomMazes.layout(random, 1 + random.nextInt(maxSide), 1 + random.nextInt(maxSide));

    assertCountsAsTheCompiler(
        Firmware.of(strategies.program(), layout, GeneratorOptions.DEFAULT, folder));
  }

  @Test
  void countsWhatRepeatsRemember() throws IOException, InterruptedException {
    var program = "strategy S { repeat 2 times { repeat until at goal { go to goal } } }";

    assertCountsAsTheCompiler(
        Firmware.of(program, Layout.of(20, 20), GeneratorOptions.DEFAULT, folder));
  }

  @Test
  void theReadmeGivesABudgetThatIsJustEnough() throws IOException {
    var stated = Pattern.compile("`flood`.* ([\\d,]+) bytes of RAM").matcher(read("README.md"));
    assertThat(stated.find()).isTrue();
    int bytes = number(stated.group(1));

    assertThat(checkFloodWithBudget(bytes).status()).isZero();
    assertThat(checkFloodWithBudget(bytes - 1).status()).isEqualTo(1);
  }

  @ParameterizedTest
  @MethodSource("org.micromouse.dsl.generator.c.OnChipTest#smallExamples")
  void theTableOfFiguresGivesWhatGeneratePrints(String example) throws IOException {
    var heading = row("Example");
    var figures = row("`" + example + "`");

    var call = Cli.mouse("generate", Project.example(example), "--target", "c", "--out", folder);

    assertThat(call.err())
        .contains(
            "needs %d bytes of RAM (%d of variables"
                .formatted(
                    number(figures.get(heading.indexOf("RAM"))),
                    number(figures.get(heading.indexOf("Variables")))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "`search` | explore by rightHand until at goal returning to nearest | search by rightHand until at goal",
        "`explore`, unless it is `returning to nearest` | explore by rightHand until at goal"
            + " returning to nearest | explore by rightHand until at goal",
        "`complete dead ends` | | complete dead ends",
        "`proved` and `undecided` | search by rightHand until at goal"
            + " | search by prefer in undecided, any until proved",
        "`visits` | search by rightHand until at goal | search by lowest visits until at goal",
        "`driven` | search by rightHand until at goal | search by lowest driven until at goal",
      })
  void theTableOfPartsGivesTheVariablesThatEachAdds(String part, String without, String with)
      throws IOException {
    assertThat(variablesWith(with) - variablesWith(Objects.toString(without, "")))
        .isEqualTo(number(row(part).get(1)));
  }

  /** Unoptimised, as the compiler then keeps every variable. */
  private static void assertCountsAsTheCompiler(Firmware firmware)
      throws IOException, InterruptedException {
    var object =
        firmware.compile("avr-gcc", "avr.o", Chip.MCU, Chip.ANY_FEATURE, "-c", firmware.source());

    assertThat(
            CGenerator.ramUse(firmware.plan(), firmware.strategy(), GeneratorOptions.DEFAULT)
                .data())
        .isEqualTo(Chip.sizeOf(object, ".data", ".bss"));
  }

  private Cli checkFloodWithBudget(int bytes) throws IOException {
    var program =
        Files.readString(Project.example("flood"))
            .replace("strategy Flood {", "strategy Flood { ram budget " + bytes);
    return Cli.mouse("check", Files.writeString(folder.resolve("flood.mouse"), program));
  }

  private static int variablesWith(String lines) {
    var plan = Programs.plan("strategy S { " + lines + " go to start }");
    return CGenerator.ramUse(plan, plan.strategies().get(0), GeneratorOptions.DEFAULT).data();
  }

  /** The cells of the row of a table in docs/firmware.md that begins with a cell. */
  private static List<String> row(String first) throws IOException {
    var line = read("docs/firmware.md").lines().filter(it -> it.startsWith("| " + first + " |"));
    return Stream.of(line.findFirst().orElseThrow().substring(1).split("\\|"))
        .map(String::strip)
        .toList();
  }

  private static String read(String page) throws IOException {
    return Files.readString(Project.ROOT.resolve(page));
  }

  private static int number(String text) {
    return Integer.parseInt(text.replace(",", ""));
  }
}
