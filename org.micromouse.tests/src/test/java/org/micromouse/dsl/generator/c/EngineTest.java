package org.micromouse.dsl.generator.c;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.sim.Score;
import org.micromouse.testing.Project;
import org.micromouse.testing.Tools;

/** The C engine's own sources, with no generated strategy, under many sets of features. */
class EngineTest {
  private static final Path SOURCES =
      Project.ROOT.resolve(
          "org.micromouse.dsl/src/main/resources/org/micromouse/dsl/generator/c/engine");

  private static final List<String> STRICT =
      List.of(
          "-Wundef",
          "-Wconversion",
          "-Wcast-qual",
          "-Wredundant-decls",
          "-Wswitch-default",
          "-Wvla");

  /** Both sides of each width of a row and of each size of a cell's number. */
  private static final int[][] SIZES = {
    {16, 16}, {1, 1}, {8, 3}, {9, 2}, {17, 16}, {32, 2}, {33, 4}, {64, 1}, {1, 64}
  };

  private static final RouteTable.Packing PACKING = new RouteTable.Packing(4, 9);

  @TempDir Path folder;

  /** None, all, and some random halves. */
  static List<EngineSettings> mixtures() {
    var random = new Random(1);
    List<Set<Feature>> sets = new ArrayList<>(List.of(EnumSet.allOf(Feature.class), Set.of()));
    while (sets.size() < SIZES.length) {
      sets.add(
          Stream.of(Feature.values())
              .filter(feature -> random.nextBoolean())
              .collect(Collectors.toSet()));
    }
    return inAllSizes(sets);
  }

  /** Those, and each feature alone. */
  static List<EngineSettings> combinations() {
    var alone = inAllSizes(Stream.of(Feature.values()).map(Set::of).toList());
    return Stream.concat(mixtures().stream(), alone.stream()).toList();
  }

  private static List<EngineSettings> inAllSizes(List<Set<Feature>> sets) {
    var all = new ArrayList<EngineSettings>();
    for (var features : sets) {
      int[] size = SIZES[all.size() % SIZES.length];
      int turnWeight = !features.contains(Feature.TURN_WEIGHTS) ? 0 : all.size() % 2 == 0 ? 255 : 1;
      all.add(
          new EngineSettings(
              Layout.of(size[0], size[1]),
              Score.APEC,
              features,
              3,
              2,
              turnWeight,
              all.size(),
              PACKING));
    }
    return all;
  }

  @ParameterizedTest
  @MethodSource("combinations")
  void compilesWithoutAWarningAsC99AndAsCpp(EngineSettings settings)
      throws IOException, InterruptedException {
    compile(settings, "gcc", "-std=c99");
    compile(settings, "g++", "-std=c++11", "-x", "c++");
  }

  @ParameterizedTest
  @MethodSource("mixtures")
  void passesTheLinter(EngineSettings settings) throws IOException, InterruptedException {
    // The three that are left out find code that is idle in one size of maze but needed in others.
    var findings =
        Tools.run(
            "cppcheck",
            "--quiet",
            "--std=c99",
            "--enable=warning,style,performance,portability",
            "--suppress=knownConditionTrueFalse",
            "--suppress=moduloofone",
            "--suppress=badBitmaskCheck",
            "-D__STDC__",
            "--error-exitcode=1",
            "-I" + SOURCES,
            "-I" + Firmware.HARNESS,
            source(settings));

    assertThat(findings).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("combinations")
  void theRamFigureCountsEveryVariableAsTheCompilerDoes(EngineSettings given)
      throws IOException, InterruptedException {
    var features = new HashSet<>(given.features());
    features.remove(Feature.MMS);
    // No array on an AVR can pass 32 KB.
    var layout = given.layout();
    if (given.usesAny(Feature.QUICKEST_SPRINT, Feature.QUICKEST_PROOF)) {
      layout = Layout.of(layout.width(), Math.min(layout.height(), 128 / layout.width()));
    }
    var settings =
        new EngineSettings(layout, Score.APEC, features, 3, 2, given.maxTurnWeight(), 0, PACKING);

    var object = compile(settings, "avr-gcc", Chip.MCU, "-std=c99", Chip.ANY_FEATURE, "-w");

    assertThat(new EngineVariables(settings).byName())
        .containsExactlyInAnyOrderEntriesOf(Chip.variablesOf(object));
  }

  @Test
  void leavesThePrefixesOfTheUsersNamesFree() throws IOException, InterruptedException {
    var object = compile(mixtures().get(0), "gcc", "-fkeep-inline-functions");

    assertThat(Tools.run("nm", "--format=just-symbols", object).lines())
        .contains("read_manhattan", "map_cells")
        .noneMatch(name -> name.matches("(rule|const|region|contour|lowest|at|until|round)_.*"));
  }

  private Path compile(EngineSettings settings, String compiler, String... options)
      throws IOException, InterruptedException {
    var object = folder.resolve("engine.o");
    var args = new ArrayList<Object>(Firmware.WARNINGS);
    args.addAll(STRICT);
    args.addAll(List.of(options));
    args.addAll(List.of("-I", SOURCES, "-I", Firmware.HARNESS, "-c", "-o", object));
    args.add(source(settings));
    Tools.run(compiler, args.toArray());
    return object;
  }

  private Path source(EngineSettings settings) throws IOException {
    var lines = new ArrayList<>(settings.mazeMacros());
    lines.addAll(settings.featureMacros());
    lines.add("#include \"bare_strategy.h\"");
    return Files.write(folder.resolve("bare.c"), lines);
  }
}
