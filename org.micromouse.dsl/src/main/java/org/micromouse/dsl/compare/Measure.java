package org.micromouse.dsl.compare;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;

/** A figure of a run; less is better. The timed run gives the sprint figures. */
public enum Measure {
  SEARCH_MOVES("searchMoves", "search moves", (run, score) -> run.searchMoves()),
  SEARCH_TURNS("searchTurns", "search turns", (run, score) -> run.searchTurns()),
  SEARCH_SECONDS("searchSeconds", "search seconds", (run, score) -> score.searchSeconds()),
  SPRINT_MOVES(
      "sprintMoves",
      "sprint moves",
      (run, score) -> ofSprint(run, sprint -> sprint.moves().length())),
  SPRINT_TURNS("sprintTurns", "sprint turns", (run, score) -> ofSprint(run, PhaseRun::turns)),
  SPRINT_SECONDS(
      "sprintSeconds", "sprint seconds", (run, score) -> score.sprintSeconds().orElse(Double.NaN)),
  FASTEST_RUN(
      "fastestRunScore", "fastest run", (run, score) -> score.fastestRun().orElse(Double.NaN)),
  APEC("apecScore", "APEC score", (run, score) -> score.apec().orElse(Double.NaN)),
  MMS("mmsScore", "mms score", (run, score) -> score.mms().orElse(Double.NaN)),
  CONTEST("contestScore", "contest score", (run, score) -> score.contest().orElse(Double.NaN));

  public static final List<Measure> ALL = List.of(values());

  private final String field;
  private final String title;

  @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
  private final ToDoubleBiFunction<RunResult, Score> value;

  Measure(String field, String title, ToDoubleBiFunction<RunResult, Score> value) {
    this.field = field;
    this.title = title;
    this.value = value;
  }

  /** Its name in JSON and CSV. */
  public String field() {
    return field;
  }

  /** Its name in a sentence. */
  public String title() {
    return title;
  }

  /** Its name on the command line, such as {@code search-moves}. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public boolean isOfSprint() {
    return this == SPRINT_MOVES || this == SPRINT_TURNS || this == SPRINT_SECONDS;
  }

  /** How many decimals of a mean are worth showing. */
  public int decimals() {
    return this == SPRINT_SECONDS || this == FASTEST_RUN || this == APEC || this == CONTEST ? 2 : 1;
  }

  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }

  /** NaN if the run has no such figure. */
  double of(RunResult run, Score score) {
    return value.applyAsDouble(run, score);
  }

  private static double ofSprint(RunResult run, Function<PhaseRun, Integer> figure) {
    return run.timedRun().map(figure).map(Integer::doubleValue).orElse(Double.NaN);
  }
}
