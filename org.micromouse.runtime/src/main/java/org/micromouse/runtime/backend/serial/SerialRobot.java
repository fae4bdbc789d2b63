package org.micromouse.runtime.backend.serial;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.NamedRobot;
import org.micromouse.runtime.motion.Setting;
import org.micromouse.runtime.motion.TimedRoute;

/**
 * A robot at the other end of a serial line. The answer to each move brings the readings of the
 * cell that it reached. Any method may throw {@link SerialFailure}.
 */
public final class SerialRobot implements Backend {
  private static final String READINGS =
      "(?<left>[01?])(?<front>[01?])(?<right>[01?])"
          + "( CLOCK (?<seconds>\\d{1,5}))?( SWITCHES (?<switches>\\d{1,3}))?";
  private static final Pattern STARTED = Pattern.compile("WAIT|READY " + READINGS);
  private static final Pattern MOVED =
      Pattern.compile("LIFTED|DROVE (?<cells>\\d{1,5}) " + READINGS);
  private static final Pattern NOTED = Pattern.compile("OK");
  private static final Duration START_POLL = Duration.ofMillis(50);

  private final Conversation robot;
  private final Duration patience;
  private final Consumer<String> prompt;
  private final List<String> robots;
  private final Greeting greeting;
  private int walls;
  private int unread;
  private int seconds = OWN_CLOCK;
  private int switches;

  /** The move that was last shown, which tells the pause and the robot of a route. */
  private @Nullable Move shown;

  private @Nullable NamedRobot speedsSent;

  /**
   * Greets the robot. Call {@link #awaitStart} before a run.
   *
   * @param patience how long an answer may take; a move gets a second more for each cell
   * @param robots the names of the strategy's robots, in the order in which C numbers them
   * @param prompt tells the user what to do with the robot
   */
  public SerialRobot(
      SerialLine line, Duration patience, List<String> robots, Consumer<String> prompt) {
    robot = new Conversation(line);
    this.patience = patience;
    this.robots = robots;
    this.prompt = prompt;
    greeting = Greeting.of(robot.ask("HELLO 1", Greeting.SHAPE, patience));
  }

  /** The size that the robot named, with the usual start and goal. */
  public Layout layout() {
    return greeting.layout();
  }

  /** The goal, if the robot named one. */
  public Optional<List<Cell>> goal() {
    return greeting.goal();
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
  public int unreadSides() {
    return unread;
  }

  @Override
  public int seconds() {
    return seconds;
  }

  @Override
  public int switches() {
    return switches;
  }

  @Override
  public boolean looksAhead() {
    return greeting.looksAhead();
  }

  @Override
  public int cellsToForget() {
    return greeting.cellsToForget();
  }

  @Override
  public Legs legs() {
    return greeting.legs();
  }

  @Override
  public void show(Mouse mouse, Move move) {
    shown = move;
  }

  @Override
  public int drive(Move move) {
    Direction next = move.nextTurn();
    String more =
        (" " + move.crossings() + " " + (next == null ? '-' : letter(next)))
            + (move.isSprint() ? " SPRINT" : " SEARCH");
    return move("MOVE " + letter(move.turn()) + " " + move.cells(), more, move, move.cells());
  }

  @Override
  public int driveRoute(Direction turn, TimedRoute route) {
    if (route.legCount() > greeting.mostLegs()) {
      return DECLINED;
    }
    for (int leg = 0; leg < route.legCount(); leg++) {
      robot.ask(
          "LEG " + route.steps(leg) + " " + route.turn(leg) + " " + letter(route.side(leg)),
          NOTED,
          patience);
    }
    return move("RACE " + letter(turn), "", Objects.requireNonNull(shown), route.moves().size());
  }

  private void sendSpeeds(NamedRobot named) {
    if (named.equals(speedsSent)) {
      return;
    }
    StringBuilder command = new StringBuilder("SPEEDS " + robots.indexOf(named.name()));
    command.append(' ').append(named.robot().cellSizeIn(layout().width(), layout().height()));
    for (Setting setting : EnumSet.range(Setting.SEARCH_SPEED, Setting.DIAGONAL_90)) {
      command.append(' ').append(named.robot().get(setting));
    }
    robot.ask(command.toString(), NOTED, patience);
    speedsSent = named;
  }

  /** A robot of version 1 is told no more than the first part, and waits for us in a pause. */
  private int move(String first, String more, Move move, int cells) {
    String command = first;
    if (greeting.version() == 1) {
      SerialLine.sleep(Duration.ofSeconds(move.pause()));
    } else {
      sendSpeeds(move.robot());
      command += more + " " + move.pause();
    }
    Matcher answer = robot.ask(command, MOVED, patience.plusSeconds((long) cells + move.pause()));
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
    walls = sidesWith("1", answer);
    unread = sidesWith("?", answer);
    seconds = answer.group("seconds") == null ? seconds : Integer.parseInt(answer.group("seconds"));
    switches =
        answer.group("switches") == null ? switches : Integer.parseInt(answer.group("switches"));
    return true;
  }

  private static int sidesWith(String sign, Matcher answer) {
    int sides = Ways.NONE;
    for (Direction side : Ways.sides(Ways.ANY & ~Ways.BACK)) {
      sides |= answer.group(side.word()).equals(sign) ? side.bit() : Ways.NONE;
    }
    return sides;
  }

  private static char letter(Direction side) {
    return side.name().charAt(0);
  }
}
