package org.micromouse.dsl.generator.c;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.micromouse.runtime.engine.phases.RecentWalls;

/**
 * The C engine's variables and their bytes on an 8-bit AVR, which pads nothing. {@code EngineTest}
 * holds this list against avr-gcc's, name by name. Constant tables are left out: only code for
 * 32-bit chips has any, and there they are in flash. So are the variables of the program for mms.
 */
final class EngineVariables {
  private static final int POINTER = 2;
  private static final int MOVE = 10;
  private static final int LEG = 3;
  private static final int ROUTE = 8;
  private static final int WALK = ROUTE + LEG + 4;

  private final EngineSettings settings;
  private final Map<String, Integer> bytes = new HashMap<>();
  private final int height;
  private final int cellCount;

  // The bytes of row_t, cell_t and value_t.
  private final int row;
  private final int cell;
  private final int value;

  EngineVariables(EngineSettings settings) {
    this.settings = settings;
    int width = settings.layout().width();
    height = settings.layout().height();
    cellCount = width * height;
    row = width <= 8 ? 1 : width <= 16 ? 2 : width <= 32 ? 4 : 8;
    cell = cellCount <= 256 ? 1 : 2;
    value = (cellCount + 1) * (settings.maxTurnWeight() + 1) + 65 <= 0xffff ? 2 : 4;
    addMapAndFlood();
    addMouse();
    addPhases();
    addForRules();
    addSession();
    addFlightLog();
    addQuickestRoute();
  }

  Map<String, Integer> byName() {
    return Collections.unmodifiableMap(bytes);
  }

  int total() {
    return bytes.values().stream().mapToInt(Integer::intValue).sum();
  }

  /** The bytes of a {@code repeat_round_t}, which a strategy has for each {@code repeat until}. */
  int repeatRound() {
    return 4 + cell + 1;
  }

  private void addMapAndFlood() {
    add(settings.layout().width() + (cellCount + 3) / 4 * 4, "map_cells");
    boolean proves = settings.usesAny(Feature.PROVED, Feature.UNDECIDED);
    add(cell * (cellCount > 256 ? 128 : proves ? 64 : 32), "queue");
    addFor(Feature.RUNTIME_MAZE, 1, "maze_width", "maze_height", "goal_bottom", "goal_top");
    addFor(Feature.RUNTIME_MAZE, row, "goal_columns");
    add(cell, "source_count", "first_crossroad");
    add(POINTER, "downhill_target");

    add(1, "downhill_through");
    boolean keepsManyResults =
        settings.usesAny(
            Feature.CONTOUR_VALUES,
            Feature.VALUES_AT_CELLS,
            Feature.DEAD_ENDS,
            Feature.TURN_WEIGHTS,
            Feature.EXPLORE_LATEST,
            Feature.QUICKEST_SPRINT,
            Feature.QUICKEST_PROOF,
            Feature.MMS);
    add(keepsManyResults ? 2 : 1, "up_to_date");
  }

  private void addMouse() {
    add(cell, "here", "move_start");
    add(MOVE, "last_move");
    add(POINTER, "phase_cells");
    add(4, "move_count");
    addFor(Feature.REPEAT, 4, "lines_run");
    add(2, "phase_number", "program_counter");
    add(1, "facing", "looking_behind", "phase_kind", "on_route", "route_through");
    add(1, "readings_may_err", "map_may_err", "doubt_count", "has_read_again");
    add(2, "most_visited");
    add(1, "has_arrived", "has_driven", "reached_goal", "reached_goal_before_move");
    add(1, "suspicion", "crash_count", "crash_is_unread");
    add(1, "has_crashed", "restores_maps", "is_restored_map");
    add(cell, "crash_cell", "leg_cell");
    add(1, "unread_ways", "may_skip_sides", "has_asked_again", "looks_ahead", "foreseen_ways");
    add(1, "steps_to_forget", "next_recent", "leg_mode", "leg_heading", "leg_lead");
    add(3, "turns_ahead");
    add(RecentWalls.MAX_STEPS, "recent_sides");
    add(RecentWalls.MAX_STEPS * cell, "recent_cells");
  }

  private void addPhases() {
    if (settings.usesAny(Feature.SEARCH, Feature.EXPLORE_LATEST, Feature.EXPLORE_NEAREST)) {
      add(POINTER, "phase_rule", "phase_until");
    }
    if (settings.usesAny(Feature.REPEAT_UNTIL)) {
      add(4, "changes");
    }
    if (settings.usesAny(Feature.SEARCH)) {
      add((cellCount + 1) / 2, "seen_poses");
      add(POINTER, "foresee");
    }
    if (settings.usesAny(Feature.EXPLORE_LATEST)) {
      add(cellCount * cell, "discovered");
      add(2, "discovered_count");
      add(cell, "latest");
      add(1, "has_latest");
    }
    if (settings.usesAny(Feature.DEAD_ENDS)) {
      add(height * row, "exit_rows");
      add(cellCount * cell, "links");
      add(1, "completes_dead_ends", "misses_needed_cell");
    }
  }

  private void addForRules() {
    if (settings.usesAny(Feature.PROVED, Feature.UNDECIDED)) {
      add(1, "proof_holds");
      add(2, "shortest_length");
    }
    if (settings.usesAny(Feature.CONTOUR_VALUES)) {
      add(settings.contourCount() * 5 * value, "kept_values");
      add(2, "depth_here");
    }
    if (settings.usesAny(Feature.TURN_WEIGHTS)) {
      add(cellCount * value, "turning_values");
      add(height * row, "pending_rows");
      add(POINTER, "weighted_target");
      add(1, "weighted_through", "weighted_turn_cost");
    }
    if (settings.usesAny(Feature.PHASE_MOVES)) {
      add(4, "moves_before_phase");
    }
    if (settings.usesAny(Feature.VISITS)) {
      add(cellCount, "visit_counts");
    }
    if (settings.usesAny(Feature.DRIVEN)) {
      add(cellCount * 2, "driven_counts");
    }
    if (settings.usesAny(Feature.RANDOM)) {
      add(4, "random_state");
    }
  }

  private void addFlightLog() {
    add(POINTER, "recorder", "log_buffer");
    add(2, "log_size", "log_length");
    add(1, "log_state", "steps_since_cell", "log_line_number");
    add(4, "log_checksum");
    addFor(Feature.CLOCK, 2, "logged_seconds");
    addFor(Feature.SWITCHES, 1, "logged_switches");
  }

  private void addSession() {
    addFor(Feature.TURN_SUM, 4, "turn_sum");
    addFor(Feature.CLOCK, 2, "seconds_now");
    addFor(Feature.SWITCHES, 1, "switches_now");
    addFor(Feature.RUNS, 2, "runs_left", "runs_before_move");
    addFor(Feature.CRASHES, 1, "crashes_so_far");
    addFor(Feature.SPRINT_ROBOTS, 1, "has_own_robot", "sprint_is_lost");
    addFor(Feature.VALUES_AT_CELLS, settings.valuesAtCells() * value, "values_at_cells");
  }

  private void addFor(Feature feature, int bytesOfEach, String... names) {
    if (settings.usesAny(feature)) {
      add(bytesOfEach, names);
    }
  }

  private void addQuickestRoute() {
    if (settings.usesAny(Feature.QUICKEST_SPRINT, Feature.QUICKEST_PROOF)) {
      int leadBits = cellCount * 4 * 11 * settings.packing().leadBits();
      add(cellCount * 16 * 2, "lags");
      add(leadBits / 64 * 8 + 16, "leads");
      add(cellCount * 2, "pending_poses");
      add(cellCount, "moves_to_origin");
      add(height * row, "plan_targets");
      add(cell, "plan_origin");
      add(POINTER, "plan_robot");
      add(4, "plan_time", "least_promise");
    }
    if (settings.usesAny(Feature.QUICKEST_SPRINT)) {
      add(WALK, "sprint_walk", "leg_walk");
      add(POINTER, "phase_robot");
      add(ROUTE, "route_to_hand_out");
      add(1, "sprint_heading", "sprint_has_begun");
    }
    if (settings.usesAny(Feature.QUICKEST_PROOF)) {
      add(cellCount, "hoped_sides");
      add(1, "hoped_route_exists");
    }
  }

  private void add(int bytesOfEach, String... names) {
    for (String name : names) {
      bytes.put(name, bytesOfEach);
    }
  }
}
