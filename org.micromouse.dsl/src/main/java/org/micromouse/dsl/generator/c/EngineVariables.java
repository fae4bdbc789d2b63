package org.micromouse.dsl.generator.c;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * The C engine's variables and their bytes on an 8-bit AVR, which pads nothing. {@code EngineTest}
 * holds this list against avr-gcc's, name by name. Constant tables are left out: only code for
 * 32-bit chips has any, and there they are in flash. So are the variables of the program for mms.
 */
final class EngineVariables {
  private static final int POINTER = 2;
  private static final int MOVE = 7;
  private static final int POINT = 3;
  private static final int LEG = 3;
  private static final int ROUTE = POINT + 1 + 4;
  private static final int WALK = ROUTE + POINT + LEG + 2;

  private final EngineSettings settings;
  private final Map<String, Integer> bytes = new HashMap<>();
  private final int height;
  private final int cellCount;

  // The bytes of row_t, edges_t, place_t, cell_t and value_t.
  private final int row;
  private final int edges;
  private final int place;
  private final int cell;
  private final int value;

  EngineVariables(EngineSettings settings) {
    this.settings = settings;
    int width = settings.layout().width();
    height = settings.layout().height();
    cellCount = width * height;
    row = width <= 8 ? 1 : width <= 16 ? 2 : width <= 32 ? 4 : 8;
    edges = 2 * row;
    place = row + 2;
    cell = cellCount <= 256 ? 1 : 2;
    value = (cellCount + 1) * (settings.maxTurnWeight() + 1) + 65 <= 0xffff ? 2 : 4;
    addMapAndFlood();
    addMouse();
    addPhases();
    addForRules();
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
    add((height + 1) * edges, "open_edges", "possible_edges");
    add(height * row, "visited_rows");
    add(height * 4 * row, "flood_rows");
    add(row, "stop_bit");
    add(POINTER, "front_bottom", "front_top", "stop_row", "downhill_target");
    add(2, "up_to_date", "flood_depth", "depth_here");
    add(1, "flood_label", "downhill_through", "downhill_sides");
  }

  private void addMouse() {
    add(place, "here", "move_start");
    add(MOVE, "last_move");
    add(POINTER, "phase_cells");
    add(4, "move_count", "lines_run");
    add(2, "phase_number", "program_counter");
    add(1, "facing", "looking_behind", "phase_kind", "on_route", "route_through");
    add(1, "readings_may_err", "map_may_err", "doubt_count", "has_read_again");
    add(2, "most_visited");
    add(1, "has_arrived", "reached_goal", "reached_goal_before_move");
    add(1, "map_is_restored", "suspicion", "crash_count", "crash_is_unread");
    add(cell, "crash_cell");
  }

  private void addPhases() {
    if (settings.usesAny(Feature.SEARCH, Feature.EXPLORE_LATEST, Feature.EXPLORE_NEAREST)) {
      add(POINTER, "phase_rule", "phase_until");
    }
    if (settings.usesAny(Feature.SEARCH, Feature.REPEAT_UNTIL)) {
      add(4, "changes");
    }
    if (settings.usesAny(Feature.SEARCH)) {
      add(height * 4 * row, "seen_rows");
      add(4, "seen_since");
    }
    if (settings.usesAny(Feature.EXPLORE_LATEST)) {
      add(cellCount * cell, "discovered");
      add(2, "discovered_count");
      add(place, "latest");
    }
    if (settings.usesAny(Feature.DEAD_ENDS)) {
      add(height * row, "sealed_rows", "exit_rows");
      add(cellCount * cell, "highest_link");
      add(1, "completes_dead_ends");
    }
  }

  private void addForRules() {
    if (settings.usesAny(Feature.PROVED, Feature.UNDECIDED)) {
      add(1, "proof_holds");
    }
    if (settings.usesAny(Feature.UNDECIDED)) {
      add(height * row, "proof_rows");
    }
    if (settings.usesAny(Feature.CONTOUR_VALUES)) {
      add(settings.contourCount() * 5 * value, "kept_values");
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

  private void addQuickestRoute() {
    if (settings.usesAny(Feature.QUICKEST_SPRINT, Feature.QUICKEST_PROOF)) {
      add(height * edges, "plan_edges");
      add(height * row, "plan_targets");
      add(cellCount * 4 * 11 * 4, "turn_times");
      add(cellCount * 4 * 2, "pending_slots");
      add(POINT, "plan_origin");
      add(POINTER, "plan_robot");
      add(4, "plan_time");
    }
    if (settings.usesAny(Feature.QUICKEST_SPRINT)) {
      add(WALK, "sprint_walk");
      add(POINTER, "phase_robot");
      add(ROUTE, "route_to_hand_out");
      add(1, "sprint_heading", "sprint_has_begun");
    }
    if (settings.usesAny(Feature.QUICKEST_PROOF)) {
      add((height + 1) * edges, "hoped_edges");
      add(1, "hoped_route_exists");
    }
  }

  private void add(int bytesOfEach, String... names) {
    for (String name : names) {
      bytes.put(name, bytesOfEach);
    }
  }
}
