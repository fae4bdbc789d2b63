package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.motion.MotionOracle;

/**
 * Drives the phases of a line of JSON through the true maze, and holds every other field to that.
 */
final class Referee {
  private static final int NO_ROUTE = -1;

  private final Maze maze;
  private final Layout layout;
  private final MotionOracle oracle;
  private final JsonObject run;
  private final boolean misreads;
  private final StrategyPlan strategy;
  private int departures;
  private final List<Leg> legs = new ArrayList<>();
  private final Set<Cell> entered = new HashSet<>();
  private Cell cell;
  private int restarts;
  private boolean endsCrashed;
  private int timed = -1;

  private record Leg(String text, String moves, Set<Cell> enteredBefore) {}

  Referee(Maze maze, MotionOracle oracle, StrategyPlan strategy, JsonObject run, boolean misreads) {
    this.strategy = strategy;
    this.maze = maze;
    this.oracle = oracle;
    this.run = run;
    this.misreads = misreads;
    layout = maze.layout();
    cell = layout.start();
    entered.add(cell);
    run.getAsJsonArray("phases").forEach(phase -> drive(phase.getAsJsonObject()));
  }

  private void drive(JsonObject phase) {
    if (phase.get("restarted").getAsBoolean()) {
      cell = layout.start();
      restarts++;
    }
    var from = cell;
    var leg =
        new Leg(
            phase.get("text").getAsString(), phase.get("moves").getAsString(), Set.copyOf(entered));
    for (var way : ways(leg.moves)) {
      assertThat(isOpen(cell, way)).as("a passage from %s to the %s", cell, way).isTrue();
      departures += cell.equals(layout.start()) ? 1 : 0;
      cell = cell.next(way);
      entered.add(cell);
    }
    if (phase.get("phase").getAsString().equals("sprint")
        && !phase.get("crashed").getAsBoolean()
        && from.equals(layout.start())
        && layout.goal().contains(cell)) {
      timed = legs.size();
    }
    legs.add(leg);
    endsCrashed = phase.get("crashed").getAsBoolean() && !text("outcome").equals("crashed");
  }

  void check() {
    checkMoves();
    checkOutcome();
    checkProof();
    checkRuns();
    assertThat(number("cellSize"))
        .isEqualTo(strategy.contest().name().equals("ukmarsHalfSize") ? 90 : 180);
    assertThat(run.get("sprintSeconds").isJsonNull()).isEqualTo(timed < 0);
    assertThat(run.get("mmsScore").isJsonNull())
        .isEqualTo(!layout.equals(Layout.of(layout.width(), layout.height())));
    if (!run.get("reachedGoal").getAsBoolean()) {
      assertThat(run.get("fastestRunScore").isJsonNull() && run.get("apecScore").isJsonNull())
          .isTrue();
    }
  }

  private void checkMoves() {
    var search = new StringBuilder();
    for (int i = 0; i < legs.size(); i++) {
      search.append(i == timed ? "" : legs.get(i).moves);
    }
    assertThat(text("search")).isEqualTo(search.toString()).hasSize(number("searchMoves"));
    assertThat(text("sprint"))
        .isEqualTo(timed < 0 ? "" : legs.get(timed).moves)
        .hasSize(number("sprintMoves"));
    // After a last sprint that was lost, the mouse stands at the start.
    assertThat(new Cell(number("x"), number("y")))
        .isEqualTo(number("restarts") > restarts && endsCrashed ? layout.start() : cell);
    // A mouse can be picked up before its first phase, too.
    assertThat(number("restarts")).isBetween(restarts, misreads ? Integer.MAX_VALUE : restarts + 1);
    int unread =
        legs.stream()
            .filter(leg -> leg.text.startsWith("sprint"))
            .mapToInt(leg -> leg.moves.length())
            .sum();
    assertThat(number("cellsVisited")).isBetween(entered.size() - unread, entered.size());
  }

  private void checkRuns() {
    var contest = strategy.contest().contest();
    var runs =
        run.getAsJsonArray("runs").asList().stream().map(JsonElement::getAsJsonObject).toList();
    if (!layout.goal().contains(layout.start())) {
      assertThat(runs).hasSize(departures);
    }
    var counted = runs.stream().filter(each -> each.get("counted").getAsBoolean()).toList();
    assertThat(runs.subList(0, Math.min(runs.size(), contest.get(ContestRule.RUNS))))
        .containsAll(counted);
    for (var each : counted) {
      double end = each.get("began").getAsDouble() + each.get("seconds").getAsDouble();
      assertThat(end)
          .isBetween(
              0.0,
              Math.min(contest.get(ContestRule.TIME_LIMIT), run.get("sessionSeconds").getAsDouble())
                  + 0.002);
    }
    assertThat(run.get("contestScore").isJsonNull()).isEqualTo(counted.isEmpty());
    counted.stream()
        .mapToDouble(each -> each.get("seconds").getAsDouble())
        .min()
        .ifPresent(best -> assertThat(run.get("fastestRunScore").getAsDouble()).isEqualTo(best));
  }

  private void checkOutcome() {
    boolean reached = layout.goal().stream().anyMatch(entered::contains);
    assertThat(run.get("reachedGoal").getAsBoolean()).isEqualTo(reached);
    switch (text("outcome")) {
      case "finished" -> assertThat(reached).isTrue();
      case "missed-goal" -> assertThat(reached).isFalse();
      case "gave-up", "crashed" -> assertThat(misreads).isTrue();
      case "no-route" -> {
        if (text("reason").contains("cut the mouse off")) {
          assertThat(shortest(this::isOpen)).isEqualTo(NO_ROUTE);
        }
      }
      default -> assertThat(text("outcome")).isIn("looping", "stuck");
    }
  }

  private void checkProof() {
    var proof = text("proof");
    assertThat(run.get("proved").getAsBoolean()).isEqualTo(proof.matches("shortest|quickest"));
    if (proof.equals("none")) {
      return;
    }
    assertThat(text("outcome")).isEqualTo("finished");
    var sprint = legs.get(timed);
    switch (proof) {
      case "mistaken" -> assertThat(misreads).isTrue();
      case "shortest" -> {
        assertThat(sprint.moves).hasSize(shortest(this::isOpen));
        if (!misreads) {
          // Only a wall beside a cell that the mouse had entered can have been part of its proof.
          var seen = sprint.enteredBefore;
          assertThat(sprint.moves)
              .hasSize(
                  shortest(
                      (from, way) ->
                          isOpen(from, way)
                              || !(seen.contains(from) || seen.contains(from.next(way)))));
        }
      }
      default -> {
        assertThat(sprint.text).contains("quickest");
        double best = oracle.quickest(maze, sprint.moves.length() + 4);
        assertThat(oracle.seconds(ways(sprint.moves))).isCloseTo(best, within(0.005));
        assertThat(run.get("sprintSeconds").getAsDouble()).isCloseTo(best, within(0.005));
      }
    }
  }

  private int shortest(BiPredicate<Cell, Heading> passable) {
    var reached = new HashSet<>(List.of(layout.start()));
    for (int moves = 0; moves < layout.width() * layout.height(); moves++) {
      if (layout.goal().stream().anyMatch(reached::contains)) {
        return moves;
      }
      for (var from : List.copyOf(reached)) {
        for (var way : Heading.ALL) {
          var to = from.next(way);
          if (layout.contains(to.x(), to.y()) && passable.test(from, way)) {
            reached.add(to);
          }
        }
      }
    }
    return NO_ROUTE;
  }

  private boolean isOpen(Cell from, Heading way) {
    return !maze.hasWall(from.x(), from.y(), way);
  }

  private static List<Heading> ways(String moves) {
    return moves.chars().mapToObj(letter -> Heading.ofLetter((char) letter)).toList();
  }

  private String text(String field) {
    return run.get(field).getAsString();
  }

  private int number(String field) {
    return run.get(field).getAsInt();
  }
}
