package org.micromouse.dsl.report;

import com.google.common.io.CharStreams;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.sim.ContestRun;
import org.micromouse.runtime.sim.PhaseRun;

/** A run as a line of JSON or CSV; both have the same fields. */
public final class RunRecords {
  private record Field(String name, Function<ScoredRun, @Nullable Object> value) {}

  private static final List<Field> FIELDS =
      List.of(
          new Field("x", run -> run.result().cell().x()),
          new Field("y", run -> run.result().cell().y()),
          new Field("heading", run -> run.result().heading().word()),
          new Field("searchMoves", run -> run.result().searchMoves()),
          new Field("searchTurns", run -> run.result().searchTurns()),
          new Field("sprintMoves", run -> run.result().sprintMoves()),
          new Field("sprintTurns", run -> run.result().sprintTurns()),
          new Field("cellsVisited", run -> run.result().cellsVisited()),
          new Field("reachedGoal", run -> run.result().reachedGoal()),
          new Field("proved", run -> run.result().proved()),
          new Field("restarts", run -> run.result().restarts()),
          new Field("searchSeconds", run -> rounded(run.score().searchSeconds())),
          new Field("sprintSeconds", run -> rounded(run.score().sprintSeconds())),
          new Field("fastestRunScore", run -> rounded(run.score().fastestRun())),
          new Field("apecScore", run -> rounded(run.score().apec())),
          new Field("mmsScore", run -> rounded(run.score().mms())),
          new Field("proof", run -> run.result().proof().word()),
          new Field("cellSize", run -> run.score().cellSize()),
          new Field("startAssumed", run -> run.assumed().start()),
          new Field("goalAssumed", run -> run.assumed().goal()),
          new Field("contest", ScoredRun::contest),
          new Field("contestScore", run -> rounded(run.score().contest())),
          new Field("sessionSeconds", run -> rounded(run.score().seconds())),
          new Field("runsBegun", run -> run.score().runs().size()),
          new Field(
              "runsCounted", run -> run.score().runs().stream().filter(ContestRun::counts).count()),
          new Field("savedMap", run -> run.result().mapUse().name().toLowerCase(Locale.ROOT)));

  /** New fields follow the moves, so that a spreadsheet finds every column where it was. */
  private static final int MOVES_COLUMN = 20;

  private RunRecords() {}

  public static String json(RunReport report) {
    StringBuilder text = new StringBuilder(1536);
    try (JsonWriter json = new JsonWriter(CharStreams.asWriter(text))) {
      json.beginObject();
      json.name("maze").value(report.maze());
      json.name("strategy").value(report.strategy());
      json.name("outcome").value(report.outcome());
      json.name("reason").value(report.reason());
      writeMoves("search", search(report), json);
      writeMoves("sprint", sprint(report), json);
      json.name("phases").beginArray();
      for (PhaseRun phase : report.run().map(run -> run.result().phases()).orElse(List.of())) {
        json.beginObject();
        json.name("phase").value(phase.phase().kind().word());
        json.name("text").value(phase.phase().text());
        writeMoves("moves", phase.moves(), json);
        json.name("restarted").value(phase.restarted());
        json.name("crashed").value(phase.crashed());
        json.endObject();
      }
      json.endArray();
      json.name("runs").beginArray();
      if (report.run().isPresent()) {
        writeRuns(report.run().get(), json);
      }
      json.endArray();
      for (Field field : FIELDS) {
        Object value = valueOf(field, report);
        json.name(field.name);
        if (value instanceof String word) {
          json.value(word);
        } else {
          json.jsonValue(String.valueOf(value));
        }
      }
      json.endObject();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  /** Moves are most of a line, and their letters need no look for signs to escape. */
  private static void writeMoves(String name, String moves, JsonWriter json) throws IOException {
    json.name(name).jsonValue('"' + moves + '"');
  }

  private static void writeRuns(ScoredRun session, JsonWriter json) throws IOException {
    for (ContestRun run : session.score().runs()) {
      json.beginObject();
      json.name("sprint").value(run.isSprint());
      json.name("robot").value(session.robotOf(run));
      json.name("began").value(rounded(run.began()));
      json.name("seconds").value(rounded(run.seconds()));
      json.name("counted").value(run.counts());
      json.name("status").value(run.status().word());
      json.endObject();
    }
  }

  public static String csvHeader() {
    List<String> names = new ArrayList<>(List.of("maze", "strategy", "outcome", "reason"));
    FIELDS.forEach(field -> names.add(field.name));
    names.addAll(MOVES_COLUMN, List.of("search", "sprint"));
    return Csv.line(names);
  }

  public static String csv(RunReport report) {
    List<@Nullable Object> cells =
        new ArrayList<>(
            List.of(report.maze(), report.strategy(), report.outcome(), report.reason()));
    FIELDS.forEach(field -> cells.add(valueOf(field, report)));
    cells.addAll(MOVES_COLUMN, List.of(search(report), sprint(report)));
    return Csv.line(cells);
  }

  private static @Nullable Object valueOf(Field field, RunReport report) {
    return report.run().isPresent() ? field.value.apply(report.run().get()) : null;
  }

  private static String search(RunReport report) {
    return report.run().map(run -> run.result().search()).orElse("");
  }

  private static String sprint(RunReport report) {
    return report.run().map(run -> run.result().sprint()).orElse("");
  }

  private static @Nullable Double rounded(OptionalDouble value) {
    return value.isPresent() ? rounded(value.getAsDouble()) : null;
  }

  static double rounded(double value) {
    return Math.round(value * 1000) / 1000.0;
  }
}
