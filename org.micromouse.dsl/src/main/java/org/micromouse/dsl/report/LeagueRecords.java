package org.micromouse.dsl.report;

import com.google.common.base.Joiner;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compare.Dropout;
import org.micromouse.dsl.compare.Duel;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.dsl.compare.Standing;

/** A league as lines of JSON or CSV, one for each strategy; both have the same fields. */
public final class LeagueRecords {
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
    return Stream.concat(
        league.standings().stream().map(standing -> row(league, standing)),
        league.comparison().lineup().dropouts().stream().map(LeagueRecords::row));
  }

  /** Fixes the order of the fields. */
  private static Map<String, @Nullable Object> blankRow() {
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    Stream.of(
            List.of("rank", "name", "strategy", "file", "swept", "robot"),
            List.of("mazes", "solved", "proved"),
            Measure.ALL.stream().map(Measure::field).toList(),
            List.of("rankedBy", "wins", "losses", "ties", "gap", "p", "real", "worst", "problem"),
            List.of("provedQuickest", "cellSizes", "startAssumed", "goalAssumed"))
        .flatMap(List::stream)
        .forEach(field -> row.put(field, null));
    return row;
  }

  private static Map<String, @Nullable Object> row(League league, Standing standing) {
    Map<String, @Nullable Object> row = blankRow();
    row.put("rank", league.rank(standing));
    row.put("name", standing.entrant().name());
    row.put("strategy", standing.entrant().strategy().name());
    row.put("file", standing.entrant().file().toString());
    standing.entrant().swept().ifPresent(value -> row.put("swept", value));
    row.put("robot", standing.entrant().strategy().robot().name());
    row.put("mazes", league.heats().size());
    row.put("solved", standing.solved());
    row.put("proved", standing.proved());
    row.put("provedQuickest", standing.provedQuickest());
    row.put("cellSizes", List.copyOf(league.cellSizes(standing)));
    row.put("startAssumed", league.heats().stream().filter(it -> it.assumed().start()).count());
    row.put("goalAssumed", league.heats().stream().filter(it -> it.assumed().goal()).count());
    standing.means().forEach((measure, mean) -> row.put(measure.field(), RunRecords.rounded(mean)));
    row.put("rankedBy", league.measure().field());
    Standing first = league.standings().get(0);
    if (!standing.equals(first)) {
      Duel duel = league.duel(standing, first);
      row.put("wins", duel.wins());
      row.put("losses", duel.losses());
      row.put("ties", duel.ties());
      if (!Double.isNaN(duel.difference())) {
        row.put("gap", RunRecords.rounded(duel.difference()));
        row.put("p", RunRecords.rounded(duel.p()));
        row.put("real", duel.isReal());
      }
    }
    row.put(
        "worst",
        league.worst(standing, LeagueTable.WORST_MAZES).stream()
            .map(heat -> heat.file().toString())
            .toList());
    return row;
  }

  private static Map<String, @Nullable Object> row(Dropout dropout) {
    Map<String, @Nullable Object> row = blankRow();
    row.put("name", dropout.name());
    row.put("file", dropout.file().toString());
    row.put("problem", dropout.reason());
    return row;
  }
}
