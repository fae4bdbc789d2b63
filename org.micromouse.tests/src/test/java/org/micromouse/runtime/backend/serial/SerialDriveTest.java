package org.micromouse.runtime.backend.serial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.SimulatedRobot;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;
import org.micromouse.testing.Tools;

/** {@code mouse drive} against the example sketch, over a pseudo-terminal. */
@Timeout(60)
class SerialDriveTest {
  private static final Maze MAZE = MazeGenerator.generate(Layout.CLASSIC, 5);

  private static Path program;

  @TempDir Path folder;
  private TetheredRobot robot;

  @BeforeAll
  static void buildTheSketch(@TempDir Path out) throws Exception {
    program = TetheredRobot.build(out);
    Tools.run(
        "avr-g++",
        with(
            TetheredRobot.FLAGS,
            TetheredRobot.SKETCH.resolve("hardware.cpp"),
            "-mmcu=atmega328p",
            "-fsyntax-only"));
  }

  @AfterEach
  void switchOff() {
    if (robot != null) {
      robot.close();
    }
  }

  @Test
  void makesTheSimulatorsMovesAndKeepsTheMapBesideTheStrategy() throws Exception {
    Files.writeString(folder.resolve("flood.mousemap"), "my notes");
    connect(Map.of());

    var run = drive("flood");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).startsWith("Flood finished");
    assertThat(robot.moves()).isEqualTo(simulatedMoves("flood"));
    assertThat(folder.resolve("flood.mousemap")).hasContent("my notes");
    assertThat(cellsIn("flood-2.mousemap")).isEqualTo(simulated("flood").cellsVisited());
    assertThat(Cli.mouse("maze", "show", folder.resolve("flood-2.mousemap")).status()).isZero();
  }

  @Test
  void sendsTheQuickestRouteAsLegsOnlyToARobotThatDrivesThem() throws Exception {
    var expected = simulated("racer");
    connect(Map.of("SMOOTH", "1"));
    drive("racer");
    assertThat(robot.moves()).isEqualTo("|" + expected.search() + "~" + expected.sprint());

    connect(Map.of());
    drive("racer");
    assertThat(robot.moves()).isEqualTo(simulatedMoves("racer"));
  }

  @Test
  void lostGarbledAndDoubledLinesRepeatNoMove() throws Exception {
    connect(Map.of());
    robot.down =
        once(
            10,
            line -> "",
            once(20, line -> line.replace("MOVE ", "MOVE B 1 "), line -> line + "\n" + line));
    robot.up =
        once(
            30,
            line -> "",
            once(
                40,
                line -> line.replace("DROVE 1", "DROVE 0"),
                line -> "\u00ff\u0000 battery ok\n" + line));

    assertThat(drive("flood").status()).isZero();
    assertThat(robot.moves()).isEqualTo(simulatedMoves("flood"));
  }

  @Test
  void aSilentRobotTimesOutAndTheRunResumesFromItsMap() throws Exception {
    connect(Map.of());
    robot.up = line -> number(line) >= 0 && number(line) < 40 ? line : "";
    assertStopsWith(drive("flood", "--timeout", 1), "no answer to `MOVE", "switched on");
    int known = cellsIn("flood.mousemap");

    robot.up = line -> line;
    var resumed = drive("flood", "--map", folder.resolve("flood.mousemap"));

    assertThat(resumed.status()).as(resumed.err()).isZero();
    assertThat(cellsIn("flood.mousemap")).isGreaterThan(known);
    assertThat(folder.resolve("flood-2.mousemap")).doesNotExist();
  }

  @Test
  void anotherMazesMapIsDroppedAndItsFileKept() throws Exception {
    var other = MazeGenerator.generate(16, 16, 99);
    var mouse = new Mouse(Strategies.example("full-search").create(Layout.CLASSIC));
    Driver.run(mouse, new SimulatedRobot(other, other.layout(), Faults.NONE));
    Path map = Files.write(folder.resolve("other.mousemap"), mouse.saveMap());
    connect(Map.of());

    var run = drive("flood", "--map", map);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err())
        .contains("Loaded the map in " + map, "stays as it was", "is another maze's")
        .contains("the goal is assumed to be (7,7) to (8,8)")
        .doesNotContain("hit a wall");
    assertThat(map).hasBinaryContent(mouse.saveMap());
    assertThat(cellsIn("other-2.mousemap")).isGreaterThan(10);
  }

  @Test
  void aRobotThatRestartsIsNotDrivenOn() throws Exception {
    connect(Map.of());
    robot.down =
        once(
            40,
            line -> {
              robot.boot();
              return line;
            },
            line -> line);

    assertStopsWith(drive("flood"), "has restarted");
  }

  @Test
  void anUnpluggedCableEndsTheRun() throws Exception {
    connect(Map.of());
    robot.up =
        once(
            40,
            line -> {
              robot.unplug();
              return "";
            },
            line -> line);

    assertStopsWith(drive("flood"), "Is the cable plugged in?");
  }

  @Test
  void anImpossibleAnswerEndsTheRun() throws Exception {
    connect(Map.of());
    robot.up = once(40, line -> new Packet(40, "DROVE 9 000").line(), line -> line);

    assertStopsWith(drive("flood"), "`DROVE 9 000`");
  }

  @Test
  void aWrongBaudRateOrAnEchoIsNamed() throws Exception {
    connect(Map.of());
    robot.up = line -> "\u00f8x\u0080" + new Packet(0, "HELLO 1").line();

    var run = drive("flood", "--timeout", 0.6);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("baud rate");
    assertThat(robot.moves()).isEmpty();
  }

  @Test
  void goesOnFromTheStartAfterAPickUpAndACrash() throws Exception {
    // The sensors see no wall where the mouse first has to turn.
    int straight = simulated("flood").search().replaceFirst("[^N].*", "").length();
    var seen = MAZE.toBuilder().open(0, straight, Heading.NORTH).close(0, straight, Heading.EAST);
    connect(Map.of("LIFT_AT", "2", "SEEN", TetheredRobot.digits(seen.build())));

    var run = drive("flood");

    assertThat(run.err())
        .containsSubsequence("picked up", "press its button", "hit a wall", "press its button");
    assertThat(robot.moves()).startsWith("|N|" + "N".repeat(straight) + "|");
  }

  @Test
  void aForeignOrDamagedMapIsRefusedAndKept() throws Exception {
    byte[] damaged = new Mouse(Strategies.example("flood").create(Layout.CLASSIC)).saveMap();
    damaged[20] ^= 1;
    byte[] otherSize = new Mouse(Strategies.example("flood").create(Layout.of(8, 8))).saveMap();
    connect(Map.of());
    for (byte[] bytes : List.of(damaged, otherSize, "my thesis".getBytes(), new byte[0])) {
      Path map = Files.write(folder.resolve("given.map"), bytes);

      var run = drive("flood", "--map", map);

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("given.map: ", "left as it is");
      assertThat(map).hasBinaryContent(bytes);
    }
    assertThat(robot.moves()).isEmpty();
  }

  /** The bootloader of a Mega 2560 leaves after a second, but never once it has heard a byte. */
  @Test
  void leavesABootloaderInPeace() throws Exception {
    connect(Map.of());
    var firstLine = new CompletableFuture<Long>();
    robot.down =
        line -> {
          firstLine.complete(System.nanoTime());
          return line;
        };
    Path map = folder.resolve("a.mousemap");
    // The first call has loaded the classes, whose time would pass for silence.
    Cli.mouse("check", Project.example("flood"));
    long began = System.nanoTime();
    var run = Cli.mouse("drive", Project.example("flood"), "--port", robot.port, "--map", map);
    assertThat(run.status()).isZero();
    assertThat(Duration.ofNanos(firstLine.get() - began)).isGreaterThan(Duration.ofSeconds(2));
  }

  @Test
  void aMapThatCannotBeSavedStopsNoRobotAndIsNotLost() throws Exception {
    connect(Map.of());
    File map = folder.resolve("flood.mousemap").toFile();
    robot.up = once(20, line -> map.delete() && map.mkdir() ? line : "", line -> line);
    var run = drive("flood");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).containsOnlyOnce("Cannot save the map").contains("flood-2.mousemap");
    assertThat(robot.moves()).isEqualTo(simulatedMoves("flood"));
    assertThat(cellsIn("flood-2.mousemap")).isEqualTo(simulated("flood").cellsVisited());
  }

  @Test
  void aFileIsNoPort() throws Exception {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
    for (Path port : List.of(notes, folder.resolve("no-such-simulated-robot"))) {
      var run = Cli.mouse("drive", Project.example("flood"), "--port", port);

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("there is no serial port");
    }
    assertThat(notes).hasContent("mine");
  }

  private void assertStopsWith(Cli run, String... words) throws Exception {
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(words).contains("--map " + folder.resolve("flood.mousemap"));
    assertThat(simulatedMoves("flood")).startsWith(robot.moves());
    assertThat(cellsIn("flood.mousemap")).isGreaterThan(10);
  }

  private void connect(Map<String, String> scene) throws Exception {
    switchOff();
    robot = new TetheredRobot(program, folder, MAZE, scene);
  }

  private Cli drive(String example, Object... options) throws Exception {
    Path copy =
        Files.writeString(
            folder.resolve(example + ".mouse"), Files.readString(Project.example(example)));
    return Cli.mouse(with(List.of("drive", copy, "--port", robot.port, "--boot-time=0"), options));
  }

  private int cellsIn(String map) throws Exception {
    var mouse = new Mouse(Strategies.example("flood").create(Layout.CLASSIC));
    mouse.restoreMap(Files.readAllBytes(folder.resolve(map)));
    return mouse.map().visitedCount();
  }

  /** Harms the first line with this number, and treats all others alike. */
  private static UnaryOperator<String> once(
      int number, UnaryOperator<String> harm, UnaryOperator<String> others) {
    Set<Integer> harmed = ConcurrentHashMap.newKeySet();
    return line -> (number(line) == number && harmed.add(number) ? harm : others).apply(line);
  }

  private static int number(String line) {
    return Packet.in(line).map(Packet::number).orElse(-1);
  }

  private static RunResult simulated(String example) {
    return Strategies.example(example).newSimulator().run(MAZE);
  }

  private static String simulatedMoves(String example) {
    return "|" + simulated(example).search() + simulated(example).sprint();
  }

  private static Object[] with(List<?> first, Object... more) {
    return Stream.concat(first.stream(), Stream.of(more)).toArray();
  }
}
