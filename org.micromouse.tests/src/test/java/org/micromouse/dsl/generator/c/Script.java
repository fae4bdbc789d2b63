package org.micromouse.dsl.generator.c;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.SavedMap;
import org.micromouse.runtime.engine.state.Counter;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.motion.TimedRoute;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.SimulatedRobot;

/**
 * Runs of the Java engine, written down as calls for {@code replay.c} to make and the answers that
 * it must give: every field of every move, every motion command, and every saved map.
 */
@SuppressWarnings("EnumOrdinal")
final class Script {
  private static final int RESET = 16;
  private static final int CRASHED = 17;
  private static final int PICKED_UP = 18;
  private static final int RESTART = 19;
  private static final int RUN_AGAIN = 20;
  private static final int SAVE = 21;
  private static final int RESTORE = 22;
  private static final int ROUTE = 23;
  private static final int ROUTE_CRASH = 24;
  private static final int INPUTS = 25;
  private static final int STEP_WITHOUT = 26;
  private static final int ABILITIES = 27;
  private static final int LEGS = 28;
  private static final int QUERY = 29;
  private static final int SET_MAZE = 30;

  private final Mouse mouse;
  private final List<String> robots;
  private final ByteArrayOutputStream calls = new ByteArrayOutputStream();
  private final ByteArrayOutputStream answers = new ByteArrayOutputStream();
  private final List<Run> runs = new ArrayList<>();
  private final List<String> poses = new ArrayList<>();
  private int stepLimit = 3_000;

  /** The robot skids so many more times, each time that it has driven so far from its start. */
  private int skidsLeft;

  private int cellsToSkid;
  private int cellsDriven;
  private int seconds;

  /** Whether the firmware uses all that it may: unread sides, legs for any sprint, and queries. */
  private boolean usesAbilities;

  private record Run(int firstAnswer, Maze maze, Faults faults) {}

  Script(Mouse mouse, List<String> robots) {
    this.robots = robots;
    this.mouse = mouse;
  }

  /** Longer runs are cut short, to keep the tests quick. */
  Script withStepLimit(int steps) {
    stepLimit = steps;
    return this;
  }

  /** Gives C a size and a goal, which it must take or refuse. */
  Script setMaze(int width, int height, Cell one, Cell other, boolean fits) {
    write(calls, SET_MAZE, width, height, one.x(), one.y(), other.x(), other.y());
    write(answers, fits ? 1 : 0);
    return this;
  }

  /** A run without mishaps, from a fresh mouse. */
  Script run(Maze maze, Sensors sensors) {
    reset(maze, Faults.NONE, sensors);
    skidsLeft = 0;
    usesAbilities = false;
    drive(maze, Faults.NONE, new Random(0));
    return this;
  }

  /**
   * A run with misreadings, skids and pick-ups. Then the map is saved, offered back damaged, and
   * used for two more runs, the last in a maze that has changed.
   */
  Script runWithMishaps(Maze maze, Maze changed, long seed) {
    var random = new Random(seed * 0x9E3779B97F4A7C15L);
    var faults = new Faults(random.nextInt(4) * 0.01, random.nextInt(3) * 0.005, seed);
    reset(maze, faults, random.nextInt(5) == 0 ? Sensors.ARE_TRUE : Sensors.MAY_ERR);
    usesAbilities = random.nextBoolean();
    if (usesAbilities) {
      int cellsToForget = random.nextInt(10);
      write(calls, ABILITIES, cellsToForget);
      mouse.setLooksAhead(true);
      mouse.setCellsToForget(cellsToForget);
    }
    skidsLeft = faults.any() ? random.nextInt(5) : 0;
    cellsToSkid = random.nextInt(maze.layout().width() * 2);
    drive(maze, faults, random);
    var saved = save();
    restore(saved, random.nextInt(saved.length), 1 + random.nextInt(255));
    write(calls, RUN_AGAIN);
    mouse.runAgain();
    skidsLeft = faults.any() ? random.nextInt(5) : 0;
    drive(maze, faults, random);
    restore(saved, 0, 0);
    drive(changed, new Faults(0, 0.001, seed), random);
    save();
    return this;
  }

  /** The Java mouse keeps a flight log. */
  Script recording(Consumer<String> lines) {
    mouse.record(lines);
    return this;
  }

  /** The mouse's cell and heading before each step. */
  List<String> poses() {
    return poses;
  }

  enum Sensors {
    MAY_ERR,
    ARE_TRUE
  }

  byte[] calls() {
    return calls.toByteArray();
  }

  /** Where some answers first differ from the Java engine's; empty if nowhere. */
  String differenceFrom(byte[] given) {
    var expected = answers.toByteArray();
    int at = Arrays.mismatch(expected, given);
    if (at < 0) {
      return "";
    }
    var run =
        runs.stream().filter(each -> each.firstAnswer <= at).reduce((a, b) -> b).orElseThrow();
    return "answer %d with %s%nJava: %s%nC:    %s%n%s"
        .formatted(
            at - run.firstAnswer, run.faults, around(expected, at), around(given, at), run.maze);
  }

  private static String around(byte[] bytes, int at) {
    return Arrays.toString(Arrays.copyOfRange(bytes, Math.max(0, at - 20), at))
        + Arrays.toString(Arrays.copyOfRange(bytes, at, at + 10));
  }

  private void reset(Maze maze, Faults faults, Sensors sensors) {
    runs.add(new Run(answers.size(), maze, faults));
    write(calls, RESET, sensors == Sensors.MAY_ERR ? 1 : 0);
    mouse.setReadingsMayErr(sensors == Sensors.MAY_ERR);
    mouse.reset();
    seconds = 0;
  }

  private void drive(Maze maze, Faults faults, Random random) {
    var robot = new SimulatedRobot(maze, mouse.layout(), faults);
    cellsDriven = 0;
    for (int steps = 0; steps < stepLimit; steps++) {
      giveInputs(random);
      int unread = usesAbilities && random.nextInt(8) == 0 ? random.nextInt(16) : 0;
      var move = step(robot.readWalls(), unread);
      if (usesAbilities && random.nextInt(8) == 0) {
        query(random);
      }
      robot.show(mouse, move);
      if (move.isEnd()) {
        return;
      }
      var route = usesAbilities ? legs(random.nextBoolean()) : move.route();
      if (route != null && random.nextBoolean()
          ? !driveRoute(robot, move, route)
          : !driveMove(robot, move)) {
        if (!robot.awaitRestart()) {
          return;
        }
        cellsDriven = 0;
        write(calls, RESTART);
        mouse.restart();
      }
    }
  }

  private void giveInputs(Random random) {
    if (mouse.inspector().reads(Counter.CLOCK) || mouse.inspector().reads(Counter.SWITCHES)) {
      seconds += random.nextInt(3);
      int switches = random.nextInt(256) & random.nextInt(256);
      write(calls, INPUTS, seconds, seconds >> 8, switches);
      mouse.setSeconds(seconds & 0xffff);
      mouse.setSwitches(switches);
    }
  }

  private TimedRoute legs(boolean diagonals) {
    var legs = mouse.legs(diagonals);
    write(calls, LEGS, diagonals ? 1 : 0);
    write(answers, legs == null ? 0 : 1);
    return legs;
  }

  /** Asks for a wall and for the proof, which must change no move. */
  private void query(Random random) {
    int x = random.nextInt(mouse.layout().width());
    int y = random.nextInt(mouse.layout().height());
    var side = Heading.of(random.nextInt(4));
    write(calls, QUERY, x, y, side.index());
    var map = mouse.inspector().map();
    int cell = map.grid().index(x, y);
    boolean isOpen = (map.openSides(cell) & side.bit()) != 0;
    write(answers, isOpen ? 1 : (map.possibleSides(cell) & side.bit()) == 0 ? 2 : 0);
    write(answers, mouse.inspector().provedMoves().isPresent() ? 1 : 0);
  }

  private Move step(int walls, int unread) {
    if (unread == 0) {
      write(calls, walls);
    } else {
      write(calls, STEP_WITHOUT, walls, unread);
    }
    if (mouse.ending() == null) {
      poses.add(mouse.cell() + " " + mouse.heading());
    }
    var move = mouse.step(walls, unread);
    var ending = mouse.ending();
    var phase = mouse.phase();
    write(
        answers,
        ending == null ? 0 : ending.ordinal() + 1,
        move.turn().bit(),
        move.heading().index());
    write(
        answers,
        move.cells(),
        move.crossings(),
        move.isSprint() ? 1 : 0,
        move.route() == null ? 0 : 1,
        move.pause(),
        robots.indexOf(move.robot().name()),
        move.nextTurn() == null ? 0 : move.nextTurn().bit());
    write(answers, mouse.cell().x(), mouse.cell().y(), phase == null ? 0 : phase.number());
    return move;
  }

  private int driveOrSkid(SimulatedRobot robot, Move move) {
    int driven = robot.drive(move);
    int beforeSkid = cellsToSkid - cellsDriven;
    cellsDriven += driven;
    return beforeSkid >= 0 && beforeSkid < driven && skidsLeft-- > 0 ? beforeSkid : driven;
  }

  private boolean driveMove(SimulatedRobot robot, Move move) {
    int driven = driveOrSkid(robot, move);
    if (driven == move.cells()) {
      return true;
    } else if (driven == Backend.PICKED_UP) {
      write(calls, PICKED_UP);
      mouse.pickedUp();
    } else {
      write(calls, CRASHED, driven);
      mouse.crashed(driven);
    }
    return false;
  }

  /** C is told of the route in one call, whereas the robot and Java go straight by straight. */
  private boolean driveRoute(SimulatedRobot robot, Move move, TimedRoute route) {
    for (int leg = 0; leg < route.legCount(); leg++) {
      write(answers, route.steps(leg), route.turn(leg).ordinal(), route.side(leg).bit());
    }
    int length = route.moves().size();
    int crossed = 0;
    while (true) {
      int driven = Math.max(0, driveOrSkid(robot, move));
      crossed += driven;
      if (driven < move.cells()) {
        write(calls, ROUTE_CRASH, crossed, crossed >> 8);
        mouse.crashed(driven);
        return false;
      } else if (crossed == length) {
        write(calls, ROUTE);
        return true;
      }
      mouse.droveRoute(driven);
    }
  }

  private byte[] save() {
    write(calls, SAVE);
    var bytes = mouse.saveMap();
    answers.writeBytes(bytes);
    return bytes;
  }

  private void restore(byte[] saved, int offset, int damage) {
    write(calls, RESTORE, offset, offset >> 8, damage);
    var bytes = saved.clone();
    bytes[offset] ^= (byte) damage;
    try {
      mouse.restoreMap(bytes);
      write(answers, 1);
    } catch (SavedMap.Refused refused) {
      write(answers, 0);
    }
  }

  private static void write(ByteArrayOutputStream stream, int... bytes) {
    Arrays.stream(bytes).forEach(stream::write);
  }
}
