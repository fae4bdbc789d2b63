package org.micromouse.dsl.generator.c;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.micromouse.runtime.grid.Layout;

/**
 * An estimate of a strategy's flash on an ATmega328P, in bytes. It is a sum of terms, whose prices
 * in {@code flash.txt} are fitted to avr-gcc by {@code FlashEstimateTest}.
 *
 * @param alone in a program that only calls {@code reset} and {@code step}
 * @param withLoop with the rolling loop and all that it calls in the engine, but no robot or board
 */
public record FlashEstimate(int alone, int withLoop) {
  /** How far the compiler's figure may be from the estimate. */
  public static final int MARGIN_PERCENT = 20;

  static final String LOOP = "loop";

  static final Map<String, Double> PRICES =
      CText.resource("flash.txt")
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> line.split("=", 2))
          .collect(Collectors.toMap(pair -> pair[0], pair -> Double.valueOf(pair[1])));

  /** What a size and a goal that are variables add, in a program that calls {@code set_maze}. */
  private static final int SET_MAZE_BYTES = 800;

  private static final Pattern CALL = Pattern.compile("(\\w+)\\(");

  /** Empty for a strategy whose C refuses an AVR. */
  static Optional<FlashEstimate> of(CModule module) {
    if (module.getSettings().usesAny(Feature.QUICKEST_SPRINT, Feature.QUICKEST_PROOF)) {
      return Optional.empty();
    }
    double bytes =
        price(terms(module), PRICES)
            + (module.getSettings().usesAny(Feature.RUNTIME_MAZE) ? SET_MAZE_BYTES : 0);
    return Optional.of(
        new FlashEstimate(rounded(bytes), rounded(bytes + PRICES.getOrDefault(LOOP, 0.0))));
  }

  /** How often a strategy has each thing that takes flash. */
  static Map<String, Integer> terms(CModule module) {
    Map<String, Integer> terms = new TreeMap<>(Map.of("engine", 1));
    module.getSettings().features().forEach(feature -> terms.put(feature.name(), 1));
    Layout layout = module.getSettings().layout();
    terms.put("wideRows", (layout.width() - 1) / Short.SIZE);
    terms.put("wideCells", layout.width() * layout.height() > 256 ? 1 : 0);
    terms.put("oddWidth", Integer.bitCount(layout.width()) > 1 ? 1 : 0);
    for (CFunction function : module.getFunctions()) {
      if (function.kind() != CFunction.Kind.LINES) {
        terms.merge("each" + function.kind(), 1, Integer::sum);
      }
      terms.merge("eachCall", (int) CALL.matcher(function.body()).results().count(), Integer::sum);
    }
    return terms;
  }

  static double price(Map<String, Integer> terms, Map<String, Double> prices) {
    return terms.entrySet().stream()
        .mapToDouble(term -> term.getValue() * prices.getOrDefault(term.getKey(), 0.0))
        .sum();
  }

  private static int rounded(double bytes) {
    return (int) Math.round(bytes / 100) * 100;
  }

  /** A sentence, which says that this is an estimate. */
  public String inWords() {
    return ("Its flash on an ATmega328P is estimated at " + alone + " bytes, or " + withLoop)
        + (" with the rolling loop, give or take " + MARGIN_PERCENT + "%.")
        + " Your robot's code and the Arduino core add to that.";
  }
}
