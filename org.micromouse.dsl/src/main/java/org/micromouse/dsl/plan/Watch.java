package org.micromouse.dsl.plan;

import com.google.common.base.CaseFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A number or a condition that a debugger shows under a name.
 *
 * @param value a {@link Num} or a {@link Cond}; if it is per way, it is shown for each
 */
public record Watch(String name, Node value) {
  /** More would slow a replay, and nobody could read them. */
  private static final int MOST = 60;

  private static final List<Num.Reading> COUNTERS =
      List.of(
          Num.Reading.DRIVEN,
          Num.Reading.MOVES,
          Num.Reading.PHASE_MOVES,
          Num.Reading.TURN_SUM,
          Num.Reading.SECONDS,
          Num.Reading.SECONDS_LEFT,
          Num.Reading.RUNS_LEFT,
          Num.Reading.CRASHES);

  /**
   * The contours, counters and {@code let}s of a strategy. Reading them does not change its moves.
   */
  public static List<Watch> of(Plan plan, Usage usage) {
    List<Watch> watches = new ArrayList<>();
    for (Place place : Place.values()) {
      usage
          .contours()
          .forEach(it -> watches.add(new Watch(it.name(), new Num.Height(it.id(), place))));
      if (usage.reads(Input.VISITS)) {
        watches.add(new Watch("visits", new Num.Visits(place)));
      }
    }
    COUNTERS.stream()
        .filter(usage::has)
        .forEach(
            counter ->
                watches.add(
                    new Watch(
                        CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, counter.name()),
                        counter)));
    plan.lets().stream()
        .filter(let -> isFree(new Usage(plan, List.of(let.value)), usage))
        .forEach(watches::add);
    return watches.stream().limit(MOST).toList();
  }

  /**
   * Whether a value needs nothing that the strategy does not keep anyway. A forecast leaves traces.
   */
  private static boolean isFree(Usage value, Usage strategy) {
    return value.forecastSamples().isEmpty()
        && value.all(Definition.class).stream().allMatch(strategy::has)
        && Stream.of(Input.values()).filter(value::reads).allMatch(strategy::reads)
        && strategy.all(Cells.class).containsAll(value.all(Cells.class))
        && strategy.manhattanTargets().containsAll(value.manhattanTargets());
  }
}
