package org.micromouse.dsl.generator.c;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.dsl.flight.Capture;
import org.micromouse.dsl.flight.Flight;
import org.micromouse.dsl.flight.FlightLog;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.services.FlightService;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;

/** What the C and the Java engine record is replayed move for move. */
class FlightRecorderTest {
  @TempDir Path folder;

  static LongStream seeds() {
    return SameMovesTest.seeds().filter(seed -> seed % 3 == 0);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void forRandomStrategiesWithMishaps(long seed) throws Exception {
    var random = new Random(seed * 0x9E3779B97F4A7C15L);
    var strategies = new RandomStrategies(seed).withNumbersBelow(8);
    if (seed % 4 == 2) {
      strategies.withQuickestRoutes();
    }
    var layout = RandomMazes.layout(random, 2 + random.nextInt(5), 2 + random.nextInt(5));
    assertReplays(
        Firmware.of(strategies.program(), layout, GeneratorOptions.DEFAULT, folder), random);
  }

  @Test
  void withTheClockTheSwitchesAndQuickestRoutes() throws Exception {
    var program =
        """
        strategy Session {
          explore by rightHand until explored or seconds > 50 or (at goal and switch(2))
          repeat 3 times { go to start sprint to goal by quickest route }
        }
        """;
    assertReplays(
        Firmware.of(program, Layout.of(6, 5), GeneratorOptions.DEFAULT, folder), new Random(1));
  }

  @Test
  void aFullBufferChangesNoMoveAndKeepsWhatCameBefore() throws Exception {
    var firmware = Firmware.ofExample("flood", Layout.CLASSIC, folder);
    var script =
        firmware.newScript().run(MazeGenerator.generate(16, 16, 1), Script.Sensors.MAY_ERR);

    var log = replay(firmware, recordInC(firmware, script, 32, 10_000));

    assertThat(log.problems()).singleElement().asString().contains("buffer was full");
    assertThat(poses(log)).hasSizeBetween(25, 45);
    assertThat(script.poses()).startsWith(poses(log).toArray(String[]::new));
  }

  private static void assertReplays(Firmware firmware, Random random) throws Exception {
    var inJava = new StringBuilder();
    var script = firmware.newScript().recording(line -> inJava.append(line).append('\n'));
    SameMovesTest.onRandomMazes(script, firmware.layout(), random, 6);
    var inC = recordInC(firmware, script, 600, 1 + random.nextInt(100));

    for (var capture : List.of(inC, inJava.toString())) {
      var log = replay(firmware, capture);
      assertThat(log.problems()).isEmpty();
      assertThat(poses(log)).isNotEmpty().isEqualTo(script.poses());
    }
  }

  private static String recordInC(Firmware firmware, Script script, int bytes, int callsPerPrint)
      throws Exception {
    var program =
        firmware.compile(
            "gcc",
            "replay",
            "-fsanitize=address,undefined",
            "-DLOG_BYTES=" + bytes,
            "-DCALLS_PER_PRINT=" + callsPerPrint,
            firmware.source(),
            Firmware.HARNESS.resolve("replay.c"));
    return firmware.replay(script, new ProcessBuilder(program.toString()));
  }

  private static FlightService.Result replay(Firmware firmware, String capture) {
    var strategy = new LoadedStrategy(firmware.plan(), firmware.strategy());
    var flights = new ArrayList<Flight>();
    var log = new FlightLog(new Capture(capture), List.of(strategy), flights::add, () -> false);
    return new FlightService.Result(flights, log.problems());
  }

  private static List<String> poses(FlightService.Result log) {
    return log.flights().stream()
        .flatMap(flight -> flight.readings().stream())
        .map(reading -> reading.cell() + " " + reading.heading())
        .toList();
  }
}
