package org.micromouse.runtime.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.phases.Inspector;
import org.micromouse.runtime.engine.state.Counter;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.motion.TimedRoute;

/** Stands between the driver and any backend, and writes down what was really driven. */
public final class Recorder implements Backend {
  private record Beginning(Phase phase, Cell from, Heading heading, boolean restarted) {
    boolean isSprint() {
      return phase.kind() == Phase.Kind.SPRINT;
    }
  }

  private final Mouse mouse;
  private final Backend robot;
  private final BiConsumer<Mouse, Move> watcher;
  private final @Nullable Preset preset;
  private final @Nullable Timekeeper clock;
  private final List<PhaseRun> phases = new ArrayList<>();
  private final MoveLog moves = new MoveLog();
  private @Nullable Beginning begun;
  private ClaimedProof claim = ClaimedProof.NONE;
  private ClaimedProof claimOfTimedRun = ClaimedProof.NONE;
  private Optional<PhaseRun> timedRun = Optional.empty();
  private Optional<TimedRoute> route = Optional.empty();
  private int restarts;
  private boolean restarted;
  private boolean crashed;

  /** With a preset, the robot is simulated: it has the preset's switches and the model's clock. */
  Recorder(Mouse mouse, Backend robot, BiConsumer<Mouse, Move> watcher, @Nullable Preset preset) {
    this.mouse = mouse;
    this.robot = robot;
    this.watcher = watcher;
    this.preset = preset;
    Inspector inspector = mouse.inspector();
    boolean needsTime = inspector.reads(Counter.CLOCK) || inspector.reads(Counter.SWITCHES);
    clock =
        preset != null && (needsTime || watcher instanceof TimedWatcher)
            ? new Timekeeper(mouse.layout(), inspector.robot().robot(), inspector.contest())
            : null;
  }

  /**
   * Drives until the run ends. The watcher sees each decision before it is driven. Nobody knows the
   * true maze here, so a proof in the result is as good as the robot's readings.
   */
  public static RunResult run(Mouse mouse, Backend robot, BiConsumer<Mouse, Move> watcher) {
    return new Recorder(mouse, robot, watcher, null).run(Optional.empty());
  }

  /** The same for another program's simulated robot, whose time is that of the motion model. */
  public static RunResult simulate(Mouse mouse, Backend robot, BiConsumer<Mouse, Move> watcher) {
    return new Recorder(mouse, robot, watcher, Preset.NONE).run(Optional.empty());
  }

  /** Checks what the mouse has proved against the true maze, if one is given. */
  RunResult run(Optional<Maze> truth) {
    mouse.inspector().onPhase(this::begin);
    return result(Driver.run(mouse, this), truth);
  }

  @Override
  public int seconds() {
    return clock == null ? robot.seconds() : (int) MotionModel.seconds(clock.ticks());
  }

  @Override
  public int switches() {
    return preset == null ? robot.switches() : preset.switchesAt(seconds());
  }

  @Override
  public int readWalls() {
    return robot.readWalls();
  }

  @Override
  public int unreadSides() {
    return robot.unreadSides();
  }

  @Override
  public Legs legs() {
    return robot.legs();
  }

  @Override
  public boolean looksAhead() {
    return robot.looksAhead();
  }

  @Override
  public int cellsToForget() {
    return robot.cellsToForget();
  }

  @Override
  public int drive(Move move) {
    int driven = robot.drive(move);
    boolean isCareful = !move.isSprint() && begun != null && begun.isSprint();
    if (driven > 0) {
      record(move.heading(), false, mouse.inspector().wasMoveForeseen(), isCareful);
    }
    for (int cell = 1; cell < driven; cell++) {
      record(move.heading(), true, true, isCareful);
    }
    return noted(driven, move.cells());
  }

  @Override
  public int driveRoute(Direction turn, TimedRoute offered) {
    if (moves.isEmpty() && begun != null && begun.phase().isByQuickestRoute()) {
      route = Optional.of(offered.copy());
      if (clock != null) {
        clock.plan(offered);
      }
    }
    int driven = robot.driveRoute(turn, offered);
    List<Heading> ways = offered.moves();
    for (int cell = 0; cell < driven; cell++) {
      record(ways.get(cell), cell > 0 && ways.get(cell) == ways.get(cell - 1), true, false);
    }
    return driven == DECLINED ? driven : noted(driven, ways.size());
  }

  @Override
  public boolean readingsMayErr() {
    return robot.readingsMayErr();
  }

  @Override
  public boolean awaitRestart() {
    restarted = robot.awaitRestart();
    restarts += restarted ? 1 : 0;
    if (clock != null) {
      clock.putBack();
    }
    return restarted;
  }

  @Override
  public void show(Mouse shown, Move move) {
    robot.show(shown, move);
    if (clock != null && watcher instanceof TimedWatcher timed) {
      timed.clockShows(MotionModel.seconds(clock.ticks()));
    }
    watcher.accept(shown, move);
  }

  private int noted(int driven, int asked) {
    crashed |= driven != asked;
    if (clock != null && driven != asked) {
      clock.crash();
    }
    return driven;
  }

  private void record(Heading way, boolean isMerged, boolean isForeseen, boolean isCareful) {
    moves.add(way, isMerged, isForeseen, isCareful);
    if (clock != null) {
      clock.drive(way, isMerged, isForeseen, isCareful);
    }
  }

  private void begin(Phase phase) {
    endPhase();
    route = Optional.empty();
    begun = new Beginning(phase, mouse.cell(), mouse.heading(), restarted);
    if (clock != null) {
      clock.begin(phase);
    }
    boolean mayBeTimed = begun.isSprint() && begun.from().equals(mouse.layout().start());
    claim = mayBeTimed ? ClaimedProof.of(mouse, phase) : ClaimedProof.NONE;
    restarted = false;
    crashed = false;
  }

  private void endPhase() {
    if (begun != null) {
      PhaseRun ended =
          new PhaseRun(
              begun.phase(),
              begun.from(),
              begun.heading(),
              begun.restarted(),
              moves.letters(),
              moves.marked(MoveLog.MERGED),
              moves.marked(MoveLog.FORESEEN),
              moves.marked(MoveLog.CAREFUL),
              route,
              crashed);
      phases.add(ended);
      moves.clear();
      if (ended.isFullSprint(mouse.layout())) {
        timedRun = Optional.of(ended);
        claimOfTimedRun = claim;
      }
    }
  }

  private RunResult.MapUse mapUse() {
    if (mouse.hasDiscardedMap()) {
      return RunResult.MapUse.DISCARDED;
    }
    return mouse.inspector().wasGivenMap() ? RunResult.MapUse.KEPT : RunResult.MapUse.NONE;
  }

  private RunResult result(Ending ending, Optional<Maze> truth) {
    endPhase();
    Cell cell = mouse.cell();
    Heading heading = mouse.heading();
    return new RunResult(
        mouse.inspector().strategyName(),
        mouse.layout(),
        mouse.inspector().contest(),
        ending,
        cell,
        heading,
        List.copyOf(phases),
        timedRun,
        mouse.inspector().cellsVisited(),
        mouse.inspector().hasReachedGoal(),
        timedRun
            .filter(run -> ending == Ending.DONE)
            .map(run -> claimOfTimedRun.verify(run, truth))
            .orElse(SprintProof.NONE),
        restarts,
        mapUse());
  }
}
