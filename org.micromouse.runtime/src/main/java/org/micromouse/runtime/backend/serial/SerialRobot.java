package org.micromouse.runtime.backend.serial;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.TimedRoute;

/**
 * A robot at the other end of a serial line. The answer to each move brings the readings of the
 * cell that it reached. Any method may throw {@link SerialFailure}.
 */
public final class SerialRobot implements Backend {
  private static final String WALLS = "(?<left>[01])(?<front>[01])(?<right>[01])";
  private static final Pattern GREETING = Pattern.compile("ROBOT (\\d{1,2}) (\\d{1,2}) (\\d{1,4})");
  private static final Pattern STARTED = Pattern.compile("WAIT|READY " + WALLS);
  private static final Pattern MOVED = Pattern.compile("LIFTED|DROVE (?<cells>\\d{1,5}) " + WALLS);
  private static final Pattern NOTED = Pattern.compile("OK");
  private static final Duration START_POLL = Duration.ofMillis(50);

  private final Conversation robot;
  private final Duration patience;
  private final Consumer<String> prompt;
  private final Layout layout;
  private final int mostLegs;
  private int walls;

  /**
   * Greets the robot. Call {@link #awaitStart} before a run.
   *
   * @param patience how long an answer may take; a move gets a second more for each cell
   * @param prompt tells the user what to do with the robot
   */
  public SerialRobot(SerialLine line, Duration patience, Consumer<String> prompt) {
    robot = new Conversation(line);
    this.patience = patience;
    this.prompt = prompt;
    Matcher greeting = robot.ask("HELLO 1", GREETING, patience);
    try {
      layout = Layout.of(Integer.parseInt(greeting.group(1)), Integer.parseInt(greeting.group(2)));
    } catch (MazeMisfit badSize) {
      throw new SerialFailure("the robot names a wrong size: " + badSize.getMessage());
    }
    mostLegs = Integer.parseInt(greeting.group(3));
  }

  /** The size that the robot named, with the usual start and goal. */
  public Layout layout() {
    return layout;
  }

  /** Waits until someone has put the robot at its start and pressed its button. */
  public void awaitStart() {
    prompt.accept("Put the robot at the start and press its button.");
    while (!tookReadings(robot.ask("START", STARTED, patience))) {
      LockSupport.parkNanos(START_POLL.toNanos());
    }
  }

  @Override
  public boolean awaitRestart() {
    awaitStart();
    return true;
  }

  @Override
  public int readWalls() {
    return walls;
  }

  @Override
  public int drive(Move move) {
    return move("MOVE " + letter(move.turn()) + " " + move.cells(), move.cells());
  }

  @Override
  public int driveRoute(Direction turn, TimedRoute route) {
    if (route.legCount() > mostLegs) {
      return DECLINED;
    }
    for (int leg = 0; leg < route.legCount(); leg++) {
      robot.ask(
          "LEG " + route.steps(leg) + " " + route.turn(leg) + " " + letter(route.side(leg)),
          NOTED,
          patience);
    }
    return move("RACE " + letter(turn), route.moves().size());
  }

  private int move(String command, int cells) {
    Matcher answer = robot.ask(command, MOVED, patience.plusSeconds(cells));
    if (!tookReadings(answer)) {
      prompt.accept("The robot was picked up.");
      return PICKED_UP;
    }
    int driven = Integer.parseInt(answer.group("cells"));
    if (driven > cells) {
      throw Conversation.unexpected(command, answer.group());
    }
    if (driven < cells) {
      prompt.accept("The robot hit a wall.");
    }
    return driven;
  }

  private boolean tookReadings(Matcher answer) {
    if (answer.group("front") == null) {
      return false;
    }
    walls = Ways.NONE;
    for (Direction side : Ways.sides(Ways.ANY & ~Ways.BACK)) {
      walls |= answer.group(side.word()).equals("1") ? side.bit() : Ways.NONE;
    }
    return true;
  }

  private static char letter(Direction side) {
    return side.name().charAt(0);
  }
}
