package org.micromouse.dsl.ui;

import java.util.Comparator;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import org.micromouse.dsl.report.Wording;

/**
 * A column of a {@link SortableTable}.
 *
 * @param faulty whether a row's cell is red
 */
public record Column<R>(
    String title,
    boolean isNumeric,
    Function<R, String> text,
    Comparator<R> order,
    Predicate<R> faulty) {
  public static <R> Column<R> words(String title, Function<R, String> text) {
    return new Column<>(title, false, text, Comparator.comparing(text), row -> false);
  }

  /** Blank where there is no number; such rows are sorted last. */
  public static <R> Column<R> figures(
      String title, int decimals, Function<R, OptionalDouble> value) {
    return new Column<>(
        title,
        true,
        value.andThen(it -> it.isPresent() ? Wording.decimal(it, decimals) : ""),
        Comparator.comparingDouble(row -> value.apply(row).orElse(Double.MAX_VALUE)),
        row -> false);
  }

  public Column<R> faultyIf(Predicate<R> test) {
    return new Column<>(title, isNumeric, text, order, test);
  }
}
