package org.micromouse.dsl.ui.wizard;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.ui.Plugin;

/** Starts a strategy file from a small one that runs. */
public final class NewStrategyWizard extends NewFileWizard {
  public static final String ID = Plugin.ID + ".newStrategy";

  private static final String TEMPLATE =
      """
      // How many cells each cell is from the goal, if no further wall turns up.
      contour toGoal = flood to goal

      // Chooses among the open ways. Each step narrows what the one before it kept.
      rule downhill = lowest toGoal then prefer front, right, left, back

      strategy %s {
        search by downhill until at goal
        go to start
        sprint to goal
      }
      """;

  @Override
  String noun() {
    return "strategy";
  }

  @Override
  String extension() {
    return Frontend.EXTENSION.substring(1);
  }

  @Override
  byte[] content() {
    return TEMPLATE.formatted(strategyName()).getBytes(StandardCharsets.UTF_8);
  }

  /** {@code my-first.mouse} gives {@code MyFirst}. */
  private String strategyName() {
    String name =
        Pattern.compile("(\\p{L})([\\p{L}0-9]*)")
            .matcher(fileName().replace(Frontend.EXTENSION, ""))
            .results()
            .map(word -> word.group(1).toUpperCase(Locale.ROOT) + word.group(2))
            .collect(Collectors.joining());
    return name.isEmpty() ? "Mine" : name;
  }
}
