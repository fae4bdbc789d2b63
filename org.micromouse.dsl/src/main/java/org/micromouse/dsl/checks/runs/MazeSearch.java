package org.micromouse.dsl.checks.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.RunResult;

/**
 * Looks for a maze that breaks a claim about one strategy: every tiny maze, then random ones of
 * growing size and ones built round a suspect situation, then ever longer searches.
 */
public final class MazeSearch {
  /** The sides of the random mazes, in turn. */
  private static final int[] SIDES = {4, 5, 6, 8, 16, 5, 7, 12, 32, 4, 6, 9, 16, 24, 5, 8, 64};

  private static final int MAZES_PER_LAYOUT = 4;

  /** Coming a cell nearer to a suspect counts for more than the annealing will mostly give up. */
  private static final int NEARNESS_WEIGHT = 40;

  /** More switches than these are tried one by one and all together, not in every combination. */
  private static final int MOST_COMBINED = 3;

  private final List<List<Integer>> switchSettings;
  private final TrialLayouts layouts;
  private final Arena arena;
  private final Budget budget;
  private final Trials trials;
  private final Random random = new Random(1);
  private int runsBefore;

  /** Compiles the strategy. */
  public MazeSearch(Plan plan, StrategyPlan strategy, CancelIndicator cancel) {
    Usage usage = new Usage(plan, strategy.actions());
    layouts = new TrialLayouts(plan, usage.regions());
    switchSettings = switchSettings(usage);
    arena = plan.arena();
    budget = new Budget(cancel);
    trials = new Trials(plan, strategy, usage, budget);
  }

  /**
   * A run that breaks the claim, in as small a maze as was found.
   *
   * @param suspect a situation in which the strategy may go wrong
   * @param work about as many nanoseconds
   */
  public Optional<MazeRun> find(Claim claim, Optional<Witness> suspect, long work) {
    runsBefore = trials.runs();
    Optional<MazeRun> found = findAsSet(claim, suspect, work);
    for (int i = 0; found.isEmpty() && i < switchSettings.size(); i++) {
      trials.setSwitches(switchSettings.get(i));
      found = findAsSet(claim, suspect, work / switchSettings.size());
    }
    trials.setSwitches(List.of());
    return found;
  }

  /** Sets of the switches that a strategy reads, the small ones first. */
  private static List<List<Integer>> switchSettings(Usage usage) {
    List<Integer> read =
        usage.all(Cond.Switch.class).stream().map(Cond.Switch::number).distinct().sorted().toList();
    List<List<Integer>> settings = new ArrayList<>();
    read.forEach(number -> settings.add(List.of(number)));
    if (read.size() == MOST_COMBINED) {
      read.forEach(off -> settings.add(read.stream().filter(it -> !it.equals(off)).toList()));
    }
    if (read.size() > 1) {
      settings.add(read);
    }
    return settings;
  }

  private Optional<MazeRun> findAsSet(Claim claim, Optional<Witness> suspect, long work) {
    EveryMaze every = new EveryMaze(trials, claim);
    return within(
            work / 8,
            () -> first(layouts.tiny().stream().filter(layouts::isNatural), every::firstThatBreaks))
        .or(() -> suspect.flatMap(at -> within(work / 4, () -> around(at, claim))))
        .or(() -> within(work / 2, () -> random(claim, layouts::isNatural)))
        .or(() -> suspect.flatMap(at -> toward(at, claim, work / 2)))
        .or(() -> Optional.of(longest(claim, work / 4)).filter(run -> breaks(claim, run)))
        .or(
            () ->
                within(work / 16, () -> first(layouts.tinyFromAnywhere(), every::firstThatBreaks)))
        .or(() -> within(work / 16, () -> random(claim, layout -> true)))
        .map(found -> shrunk(found, claim, work));
  }

  /** A run that does not finish in the largest maze allowed, where counts pile up the most. */
  public Optional<MazeRun> findInLargest(long work) {
    Layout largest = layouts.usual(Layout.MAX_SIDE, Layout.MAX_SIDE);
    return within(
        work,
        () ->
            first(
                Stream.generate(() -> layouts.withAnyGoal(largest, random)),
                layout -> randomWalls(layout, Claim.SOLVES, any -> true, maze -> {})));
  }

  /** The longest search found at the declared size or else 16x16, unless a run fails first. */
  public MazeRun longest(long work) {
    MazeRun run = longest(Claim.SOLVES, work);
    return breaks(Claim.SOLVES, run) ? shrunk(run, Claim.SOLVES, work) : run;
  }

  /** What the last call of {@link #find} has tried, in words. */
  public String searched() {
    return String.format(
        Locale.ROOT,
        "%,d tiny, random and specially built mazes of up to %d cells a side%s",
        trials.runs() - runsBefore,
        trials.largestSide(),
        switchSettings.isEmpty() ? "" : ", with switches off or on for the whole run");
  }

  /** Until the budget ends. */
  private Optional<MazeRun> random(Claim claim, Predicate<Layout> isWanted) {
    for (int round = 0; ; round++) {
      int side = SIDES[round % SIDES.length];
      Layout usual = layouts.usual(side, side - random.nextInt(2));
      // The usual goal comes first, as a maze with it is the easiest to read.
      Layout layout = round < SIDES.length ? usual : layouts.withAnyGoal(usual, random);
      if (round >= SIDES.length && random.nextInt(4) == 0) {
        layout = layouts.withAnyStart(layout, random);
      }
      Optional<MazeRun> found = randomWalls(layout, claim, isWanted, maze -> {});
      if (found.isPresent()) {
        return found;
      }
    }
  }

  /** Until the budget ends. Later rounds put the start in the very cell, and the goal near it. */
  private Optional<MazeRun> around(Witness suspect, Claim claim) {
    Layout named = layoutOf(suspect);
    for (int round = 0; ; round++) {
      Layout layout = layouts.withAnyGoal(named, random);
      if (round > SIDES.length && random.nextBoolean()) {
        layout = layouts.withStart(layout, suspect.cell(), suspect.heading());
      }
      Optional<MazeRun> found =
          randomWalls(layout, claim, layouts::isNatural, maze -> RandomWalls.plant(maze, suspect));
      if (found.isPresent()) {
        return found;
      }
    }
  }

  private Optional<MazeRun> randomWalls(
      Layout layout, Claim claim, Predicate<Layout> isWanted, Consumer<Maze.Builder> change) {
    budget.spend(1_000);
    for (int i = isWanted.test(layout) ? MAZES_PER_LAYOUT : 0; i > 0; i--) {
      Maze.Builder walls = RandomWalls.of(layout, random);
      change.accept(walls);
      Maze maze = walls.build();
      budget.spend(40L * layout.width() * layout.height());
      if (MazeRoutes.isSolvable(maze)) {
        MazeRun run = trials.run(maze);
        if (trials.breaks(claim, run)) {
          return Optional.of(run);
        }
      }
    }
    return Optional.empty();
  }

  /** Bends the route toward the suspect situation, and then through it as often as can be. */
  private Optional<MazeRun> toward(Witness suspect, Claim claim, long work) {
    Maze first = MazeGenerator.generate(layoutOf(suspect), 1);
    ToIntFunction<RunResult> score = run -> nearness(run, suspect);
    MazeRun best = annealed(first, score, claim, work, maze -> RandomWalls.plant(maze, suspect));
    return Optional.of(best).filter(run -> layouts.isNatural(first.layout()) && breaks(claim, run));
  }

  private static int nearness(RunResult run, Witness suspect) {
    Cell aim = suspect.cell();
    int nearest = Integer.MAX_VALUE / NEARNESS_WEIGHT;
    int hits = 0;
    for (PhaseRun phase : run.phases()) {
      List<Cell> cells = phase.cells();
      for (int i = 1; i < cells.size(); i++) {
        int distance = Math.abs(cells.get(i).x() - aim.x()) + Math.abs(cells.get(i).y() - aim.y());
        nearest = Math.min(nearest, distance);
        hits += distance == 0 && phase.headingOf(i - 1) == suspect.heading() ? 1 : 0;
      }
    }
    return NEARNESS_WEIGHT * (2 * hits - nearest);
  }

  private Layout layoutOf(Witness suspect) {
    Layout usual = layouts.usual(suspect.layout().width(), suspect.layout().height());
    return layouts.withGoal(usual, suspect.layout().goal());
  }

  private MazeRun longest(Claim claim, long work) {
    Maze first = MazeGenerator.generate(arena.typical(), 1);
    return annealed(first, RunResult::searchMoves, claim, work, maze -> {});
  }

  private MazeRun annealed(
      Maze first,
      ToIntFunction<RunResult> score,
      Claim claim,
      long work,
      Consumer<Maze.Builder> finish) {
    budget.grant(Long.MAX_VALUE / 2);
    Annealing annealing = new Annealing(trials, budget, new Random(1), trials.run(first), score);
    within(
        work,
        () -> {
          annealing.climb(claim, work, finish);
          return Optional.empty();
        });
    return annealing.best();
  }

  private boolean breaks(Claim claim, MazeRun run) {
    budget.grant(Long.MAX_VALUE / 2);
    return trials.breaks(claim, run);
  }

  /** Shrinks by a quick test, so a whole run must confirm the result. */
  private MazeRun shrunk(MazeRun found, Claim claim, long work) {
    boolean staysNatural = layouts.isNatural(found.maze().layout());
    Shrinker shrinker =
        new Shrinker(
            found.maze(),
            layouts,
            maze ->
                (!staysNatural || layouts.isNatural(maze.layout()))
                    && MazeRoutes.isSolvable(maze)
                    && trials.seemsToBreak(claim, maze));
    Maze small =
        within(work / 2, () -> Optional.of(shrinker.shrink())).orElseGet(shrinker::smallest);
    budget.grant(Long.MAX_VALUE / 2);
    MazeRun run = trials.run(small);
    return trials.breaks(claim, run) ? run : found;
  }

  /** Empty too if it needs more work. */
  private <T> Optional<T> within(long work, Supplier<Optional<T>> search) {
    budget.grant(work);
    try {
      return search.get();
    } catch (Budget.Exceeded enough) {
      return Optional.empty();
    }
  }

  private static Optional<MazeRun> first(
      Stream<Layout> all, Function<Layout, Optional<MazeRun>> test) {
    return all.map(test).flatMap(Optional::stream).findFirst();
  }
}
