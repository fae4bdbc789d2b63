package org.micromouse.runtime.maze;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.runtime.maze.TableLayout.Order;

/**
 * What the user says about a file that can be read in more than one way.
 *
 * @param nth which of several mazes to read, counted from 1
 * @param layout words that the layout of a table must have, such as {@code rows-nw} and {@code
 *     nesw}
 */
public record ReadOptions(OptionalInt nth, List<String> layout) {
  /** Leaves all to the file. */
  public static final ReadOptions NONE = new ReadOptions(OptionalInt.empty(), List.of());

  public ReadOptions {
    layout = layout.stream().map(word -> word.strip().toLowerCase(Locale.ROOT)).toList();
  }

  /** A sentence for the user, if no file at all could be read so. */
  public Optional<String> mistake() {
    if (nth.orElse(1) < 1) {
      return Optional.of("--nth counts the mazes of a file from 1.");
    }
    List<String> orders = Arrays.stream(Order.values()).map(Order::word).toList();
    return layout.stream()
        .filter(
            word ->
                !orders.contains(word)
                    && !word.matches("(?!.*(.).*\\1)[nesw]{4}|open|walls|inner|\\d+x\\d+"))
        .findFirst()
        .map(
            word ->
                ("--layout takes an order (" + String.join(", ", orders) + "),")
                    + (" sides such as nesw, walls, open or inner, or a size such as 5x4; not '"
                        + word
                        + "'."));
  }

  boolean allows(TableLayout candidate) {
    return layout.isEmpty() || candidate.words().containsAll(layout);
  }
}
