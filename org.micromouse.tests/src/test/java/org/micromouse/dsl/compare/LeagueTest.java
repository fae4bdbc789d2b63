package org.micromouse.dsl.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.micromouse.dsl.report.LeagueRecords;
import org.micromouse.dsl.report.LeagueSummary;
import org.micromouse.dsl.report.LeagueText;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.PassedOver;
import org.micromouse.runtime.maze.Placement;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.testing.Programs;

class LeagueTest {
  private static final String CONTOUR = "contour toGoal = flood to goal\n";
  private static final String FLOOD = "strategy Flood { search by lowest toGoal until at goal }";
  private static final String FULL = "strategy Full { explore by rightHand until explored }";
  private static final String QUITTER =
      "strategy Quitter { search by lowest toGoal until at goal or moves > 20 }";
  private static final int MAZES = 40;

  private static List<MazeSource> sources;

  @BeforeAll
  static void writeMazes(@TempDir Path folder) throws IOException {
    for (int seed = 0; seed < MAZES; seed++) {
      Files.writeString(folder.resolve("m" + seed), MazeGenerator.generate(8, 8, seed).toString());
    }
    Files.writeString(folder.resolve("walled"), "+-+-+\n|S|G|\n+-+-+");
    sources = MazeSource.list(folder, Placement.NONE);
  }

  private static Competitors competitors(String... programs) {
    var all = new ArrayList<Competitor>();
    for (var program : programs) {
      var plan = Programs.plan(CONTOUR + program);
      all.add(Competitor.of(new LoadedStrategy(plan, plan.strategies().get(0))));
    }
    return Competitors.of(all);
  }

  private static League league(Competitors competitors, List<MazeSource> mazes, int threads) {
    var comparison = Comparison.run(competitors, mazes, threads, done -> {}, () -> false);
    return new League(comparison, Measure.SEARCH_MOVES);
  }

  private static League league(String... programs) {
    return league(competitors(programs), sources, 2);
  }

  private static int[] moves(League league, LeagueRow standing) {
    var competitor = standing.competitor();
    return league.mazes().stream()
        .mapToInt(
            maze -> competitor.runAgain(maze, Faults.NONE).orElseThrow().result().searchMoves())
        .toArray();
  }

  @Test
  void figuresAreThoseOfSingleRuns() {
    var league = league(FULL, FLOOD);
    var flood = league.rows().get(0);
    var full = league.rows().get(1);
    var few = moves(league, flood);
    var many = moves(league, full);
    assertThat(flood.competitor().name()).isEqualTo("Flood");
    assertThat(flood.solved()).as("the maze without a route is left out").isEqualTo(MAZES);
    assertThat(full.proved()).as("without a sprint no route is proved").isZero();
    assertThat(full.mean(Measure.SEARCH_MOVES)).isEqualTo(IntStream.of(many).average());
    assertThat(full.mean(Measure.SPRINT_MOVES)).isEmpty();

    var gaps = IntStream.range(0, MAZES).map(i -> many[i] - few[i]).boxed().toList();
    var headToHead = league.headToHead(full, flood);
    assertThat(headToHead.losses()).isEqualTo(gaps.stream().filter(gap -> gap > 0).count());
    assertThat(headToHead.difference() * MAZES)
        .isCloseTo(gaps.stream().mapToInt(gap -> gap).sum(), within(1e-6));
    assertThat(headToHead.isReal()).isTrue();
    assertThat(gaps.get(league.mazes().indexOf(league.worst(full, 1).get(0))))
        .isEqualTo(gaps.stream().mapToInt(gap -> gap).max().orElseThrow());
  }

  @Test
  void aRunIsRepeatedOnlyOnTheMazeThatWasCompared(@TempDir Path folder) throws IOException {
    var file =
        Files.writeString(folder.resolve("maze"), MazeGenerator.generate(8, 8, 1).toString());
    var cornered = competitors("maze { goal (7,7) }" + FLOOD);
    var results = league(cornered, MazeSource.list(file, Placement.NONE), 1).mazes().get(0);
    var flood = cornered.all().get(0);

    assertThat(flood.runAgain(results, Faults.NONE).orElseThrow().maze().layout().goal())
        .containsExactly(new Cell(7, 7));
    Files.writeString(file, MazeGenerator.generate(8, 8, 2).toString());
    assertThat(flood.runAgain(results, Faults.NONE)).isEmpty();
    Files.delete(file);
    assertThat(flood.runAgain(results, Faults.NONE)).isEmpty();
  }

  @Test
  void givingUpOnHardMazesFlattersNoFigure() {
    var league = league(QUITTER, FLOOD);
    var flood = league.rows().get(0);
    var quitter = league.rows().get(1);
    assertThat(quitter.competitor().name()).isEqualTo("Quitter");
    assertThat(quitter.solved()).isBetween(1, MAZES - 1);
    quitter
        .means()
        .forEach((measure, mean) -> assertThat(mean).isGreaterThan(flood.means().get(measure)));
    assertThat(league.headToHead(quitter, flood).wins()).isZero();
    assertThat(league.headToHead(quitter, flood).losses()).isEqualTo(MAZES - quitter.solved());
    assertThat(quitter.runOn(league.worst(quitter, 1).get(0)).outcome()).isEqualTo("missed-goal");
  }

  @Test
  void bothHalvesOfASweepHaveThePenaltyOfTheWhole() {
    var both = competitors(QUITTER, "strategy Dice { explore by random until at goal }").all();
    var swept = Competitor.of("Quitter", both.get(0).loaded(), Map.of("limit", 20));
    var sweeps = List.of(new Sweep("limit", List.of(20)));
    var competitors =
        new Competitors(
            List.of(swept, both.get(1)), List.of(), sweeps, Faults.NONE, PassedOver.NONE);
    var league = league(competitors, sources, 2);
    var most = IntStream.of(moves(league, league.rows().get(0))).max().orElseThrow();
    var sums = new double[2];
    for (int index = 0; index < MAZES; index++) {
      var run = swept.runAgain(league.mazes().get(index), Faults.NONE).orElseThrow().result();
      sums[index % 2] += run.finished() ? run.searchMoves() : 2 * most;
    }

    var tuning = Tuning.of(league).get(0);

    assertThat(List.of(tuning.picked(), tuning.judged()))
        .allMatch(row -> row.isPenalised(Measure.SEARCH_MOVES))
        .extracting(row -> row.mean(Measure.SEARCH_MOVES).orElseThrow())
        .containsExactly(sums[0] / (MAZES / 2.0), sums[1] / (MAZES / 2.0));
  }

  @ParameterizedTest
  @EnumSource(names = {"SPRINT_MOVES", "SPRINT_TURNS", "SPRINT_SECONDS"})
  void onlyASprintFromStartToGoalCounts(Measure measure) {
    var out = " { explore by rightHand until explored ";
    var competitors =
        competitors(
            "strategy Forgot" + out + "go to goal sprint to goal }",
            "strategy Never" + out + "go to start }",
            "strategy Stays" + out + "go to start sprint to start }",
            "strategy Backward" + out + "go to goal sprint to start }",
            "strategy Honest" + out + "go to start sprint to goal }",
            "strategy Twice" + out + "go to start sprint to goal sprint to goal }",
            QUITTER.replace(" }", " go to start sprint to goal }"));
    var league =
        new League(Comparison.run(competitors, sources, 2, done -> {}, () -> false), measure);
    var rows = league.rows();

    assertThat(rows)
        .extracting(row -> league.rank(row) + " " + row.competitor().name())
        .containsExactly(
            "1 Honest", "1 Twice", "3 Quitter", "4 Forgot", "4 Never", "4 Stays", "4 Backward");
    assertThat(rows.get(1).mean(Measure.SPRINT_MOVES))
        .isEqualTo(league.mazes().stream().mapToInt(h -> h.shortest().orElseThrow()).average());
    assertThat(rows.subList(3, 7))
        .allMatch(row -> row.solved() == MAZES && row.mean(measure).isEmpty());
    assertThat(LeagueText.of(league)).contains(": no sprint from start to goal");
  }

  @Test
  void noStrategySetsItselfAnEasierGoal() {
    var nearGoal = "maze { goal (0, 1) }\n";
    var cheat = league(nearGoal + FLOOD, FULL).rows().get(1);
    assertThat(cheat.competitor().name()).isEqualTo("Flood");
    assertThat(cheat.solved()).isZero();
    assertThat(league(nearGoal + FLOOD, nearGoal + FULL).rows())
        .extracting(LeagueRow::solved)
        .containsExactly(MAZES, MAZES);
  }

  @Test
  void theSummaryGivesThePlainMeanOfTheSolvedMazes() {
    var league = league(QUITTER);
    var row = league.rows().get(0);
    var solved =
        league.mazes().stream()
            .map(maze -> row.competitor().runAgain(maze, Faults.NONE).orElseThrow().result())
            .filter(run -> run.finished())
            .mapToInt(run -> run.searchMoves())
            .summaryStatistics();
    assertThat(solved.getCount()).isBetween(1L, MAZES - 1L);
    assertThat(LeagueSummary.of(league, "mazes/"))
        .isEqualTo(
            String.format(
                Locale.ROOT,
                "Quitter solves %d of 40 solvable mazes in mazes/ and proves 0; those that it solves"
                    + " take %.1f search moves on average. Seconds are for robot middling, 180 mm cells.",
                solved.getCount(),
                solved.getAverage()));
  }

  @Test
  void equalsShareARankAndAFewMazesProveNothing() {
    var league = league(competitors(FLOOD, FLOOD, FULL), sources.subList(0, 5), 1);
    var rows = league.rows();
    assertThat(rows).extracting(league::rank).containsExactly(1, 1, 3);
    assertThat(league.headToHead(rows.get(1), rows.get(0)))
        .isEqualTo(new HeadToHead(0, 0, 5, 0, 1));
    assertThat(league.headToHead(rows.get(2), rows.get(0)).isReal()).isFalse();
  }

  @Test
  void theResultDoesNotDependOnTheThreads() {
    var competitors =
        competitors("strategy Dice { explore by random until at goal }", QUITTER, FULL);
    assertThat(LeagueRecords.json(league(competitors, sources, 4)))
        .isEqualTo(LeagueRecords.json(league(competitors, sources, 1)));
  }

  @Test
  void reportsProgressAndCanBeCancelled() {
    var competitors = competitors(FLOOD);
    var heard = new ArrayList<Integer>();
    Comparison.run(competitors, sources, 2, heard::add, () -> false);
    assertThat(heard).isEqualTo(IntStream.rangeClosed(1, MAZES + 1).boxed().toList());
    assertThrows(
        CancellationException.class,
        () -> Comparison.run(competitors, sources, 2, done -> {}, () -> true));
  }
}
