package org.micromouse.dsl.report;

import com.google.common.base.Joiner;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compare.HeadToHead;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.dsl.compare.SkippedFile;
import org.micromouse.dsl.compare.Tuning;

/** A league as lines of JSON or CSV, one for each strategy; both have the same fields. */
public final class LeagueRecords {
  /** Rounded down, so that a p below the level of 0.05 never reads as 0.05. */
  private static final MathContext P_DIGITS = new MathContext(3, RoundingMode.DOWN);

  private LeagueRecords() {}

  public static String json(League league) {
    Gson gson = new GsonBuilder().serializeNulls().disableHtmlEscaping().create();
    return rows(league).map(row -> gson.toJson(row) + "\n").collect(Collectors.joining());
  }

  public static String csv(League league) {
    StringBuilder text = new StringBuilder(Csv.line(List.copyOf(blankRow().keySet()))).append('\n');
    rows(league).forEach(row -> text.append(Csv.line(cells(row))).append('\n'));
    return text.toString();
  }

  private static List<@Nullable Object> cells(Map<String, @Nullable Object> row) {
    List<@Nullable Object> cells = new ArrayList<>();
    for (Object value : row.values()) {
      cells.add(value instanceof List<?> list ? Joiner.on("; ").join(list) : value);
    }
    return cells;
  }

  private static Stream<Map<String, @Nullable Object>> rows(League league) {
    List<Tuning> tunings = Tuning.of(league);
    return Stream.concat(
        league.rows().stream().map(standing -> row(league, standing, tunings)),
        league.comparison().competitors().skipped().stream().map(LeagueRecords::row));
  }

  /** Fixes the order of the fields. */
  private static Map<String, @Nullable Object> blankRow() {
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    Stream.of(
            List.of("rank", "name", "strategy", "file", "swept", "robot"),
            List.of("mazes", "solved", "proved"),
            Measure.ALL.stream()
                .filter(each -> each != Measure.CONTEST)
                .map(Measure::field)
                .toList(),
            List.of("rankedBy", "wins", "losses", "ties", "gap", "p", "real", "worst", "problem"),
            List.of("provedQuickest", "cellSizes", "startAssumed", "goalAssumed"),
            List.of(
                "penalised",
                "mmsMazes",
                "contest",
                Measure.CONTEST.field(),
                "noScore",
                "sweptValues"),
            List.of("picked", "heldOutMazes", "heldOutMean", "heldOutNoScore"))
        .flatMap(List::stream)
        .forEach(field -> row.put(field, null));
    return row;
  }

  private static Map<String, @Nullable Object> row(
      League league, LeagueRow standing, List<Tuning> tunings) {
    Map<String, @Nullable Object> row = blankRow();
    row.put("rank", league.rank(standing));
    row.put("name", standing.competitor().name());
    row.put("strategy", standing.competitor().strategy().name());
    row.put("file", standing.competitor().file().toString());
    putSweep(league, standing, tunings, row);
    row.put("contest", standing.competitor().strategy().contest().name());
    row.put("noScore", standing.unscored());
    row.put("robot", standing.competitor().strategy().robot().name());
    row.put("mazes", league.mazes().size());
    row.put("solved", standing.solved());
    row.put("proved", standing.proved());
    row.put("provedQuickest", standing.provedQuickest());
    row.put("cellSizes", List.copyOf(league.cellSizes(standing)));
    row.put("startAssumed", league.mazes().stream().filter(it -> it.assumed().start()).count());
    row.put("goalAssumed", league.mazes().stream().filter(it -> it.assumed().goal()).count());
    standing.means().forEach((measure, mean) -> row.put(measure.field(), RunRecords.rounded(mean)));
    List<String> penalised = new ArrayList<>();
    Measure.ALL.stream().filter(standing::isPenalised).map(Measure::field).forEach(penalised::add);
    row.put("penalised", penalised);
    row.put("mmsMazes", league.mazes(Measure.MMS).size());
    row.put("rankedBy", league.measure().field());
    LeagueRow first = league.rows().get(0);
    if (!standing.equals(first)) {
      HeadToHead headToHead = league.headToHead(standing, first);
      row.put("wins", headToHead.wins());
      row.put("losses", headToHead.losses());
      row.put("ties", headToHead.ties());
      if (!Double.isNaN(headToHead.difference())) {
        row.put("gap", RunRecords.rounded(headToHead.difference()));
        row.put("p", new BigDecimal(Double.toString(headToHead.p())).round(P_DIGITS).doubleValue());
        row.put("real", headToHead.isReal());
        if (league.isGapPenalised(standing)) {
          penalised.add("gap");
        }
      }
    }
    row.put(
        "worst",
        league.worst(standing, LeagueTable.WORST_MAZES).stream()
            .map(results -> results.file().toString())
            .toList());
    return row;
  }

  private static void putSweep(
      League league, LeagueRow standing, List<Tuning> tunings, Map<String, @Nullable Object> row) {
    Map<String, Integer> swept = standing.competitor().swept();
    if (!swept.isEmpty()) {
      row.put("swept", swept.values().iterator().next());
      row.put("sweptValues", swept.entrySet().stream().map(String::valueOf).toList());
      row.put("picked", false);
    }
    for (Tuning tuning : tunings) {
      if (tuning.judged().index() == standing.index()) {
        row.put("picked", true);
        row.put("heldOutMazes", tuning.judgedOn());
        tuning
            .judged()
            .mean(league.measure())
            .ifPresent(mean -> row.put("heldOutMean", RunRecords.rounded(mean)));
        row.put("heldOutNoScore", RunRecords.rounded(tuning.chanceOfNoScore()));
      }
    }
  }

  private static Map<String, @Nullable Object> row(SkippedFile skip) {
    Map<String, @Nullable Object> row = blankRow();
    row.put("name", skip.name());
    row.put("file", skip.file().toString());
    row.put("problem", skip.reason());
    return row;
  }
}
