package org.micromouse.dsl.generator;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;

/**
 * Hands out distinct identifiers that are as near to the user's names as a target allows. They are
 * ASCII, so that generated code compiles whatever encoding the compiler assumes.
 */
public final class Identifiers {
  /** Well within what class files, file systems and C compilers accept. */
  private static final int MAX_LENGTH = 60;

  private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)aux|con|nul|prn|(com|lpt)\\d");

  private final Set<String> taken;
  private final Map<String, Integer> lastSuffix = new HashMap<>();

  public Identifiers(Set<String> reserved) {
    taken = new HashSet<>(reserved);
  }

  /** The name itself where it is free, else with a number added. */
  public String claim(String wanted) {
    String base = ascii(wanted);
    String name = base;
    while (!taken.add(name)) {
      name = base + "_" + lastSuffix.merge(base, 1, Integer::sum);
    }
    return name;
  }

  /** Whether the user may give a strategy this name in code. */
  public static boolean isPlain(String name) {
    return name.length() <= MAX_LENGTH && name.matches("[A-Za-z][A-Za-z0-9_]*");
  }

  /**
   * What a strategy's files are called. Unless the options name it, a number is added if a disk
   * that ignores case would confuse them with those of an earlier strategy of the plan, whether or
   * not that one is generated now.
   */
  public static String fileName(
      Plan plan, StrategyPlan strategy, GeneratorOptions options, UnaryOperator<String> spelling) {
    if (!options.name().isEmpty()) {
      return spelling.apply(options.name());
    }
    Set<String> taken = new HashSet<>();
    for (StrategyPlan each : plan.strategies()) {
      String name = spelling.apply(each.name());
      String free = name;
      for (int suffix = 2; !taken.add(free.toLowerCase(Locale.ROOT)); suffix++) {
        free = name + suffix;
      }
      if (each.origin().equals(strategy.origin())) {
        return free;
      }
    }
    return spelling.apply(strategy.name());
  }

  /** A strategy's name in ASCII and with a capital, as its files can have it on any system. */
  public static String fileStem(String strategy) {
    String spelt = ascii(strategy);
    String stem = Character.toUpperCase(spelt.charAt(0)) + spelt.substring(1);
    return WINDOWS_DEVICE.matcher(stem).matches() ? stem + "Strategy" : stem;
  }

  /** The name with each character outside ASCII letters, digits and {@code _} spelt as its code. */
  private static String ascii(String name) {
    StringBuilder spelt = new StringBuilder();
    for (int i = 0; i < name.length() && spelt.length() < MAX_LENGTH; i++) {
      char next = name.charAt(i);
      if (next == '_' || (next < 0x80 && Character.isLetterOrDigit(next))) {
        spelt.append(next);
      } else {
        spelt.append('u').append(Integer.toHexString(next));
      }
    }
    return spelt.toString();
  }
}
