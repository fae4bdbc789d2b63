package org.micromouse.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.services.MapFile;
import org.micromouse.dsl.services.RequestException;
import org.micromouse.runtime.sim.Preset;
import picocli.CommandLine.Option;

/** The options that give a simulated mouse a saved map, and turn its switches on. */
final class PresetOptions {
  private static final Pattern SWITCH = Pattern.compile("([1-8])(?:@(\\d{1,5}))?");

  @Option(
      names = "--map",
      paramLabel = "FILE",
      description = "Start with this saved map. The file is not changed.")
  private @Nullable Path map;

  @Option(
      names = "--switch",
      paramLabel = "N[@SECONDS]",
      description = "Turn a switch on, from the start or from that second. It may be repeated.")
  private List<String> switches = new ArrayList<>();

  Preset preset() throws RequestException {
    Map<Integer, Integer> times = new HashMap<>();
    for (String given : switches) {
      Matcher parts = SWITCH.matcher(given);
      if (!parts.matches()) {
        throw CommandFailure.badInput(
            "--switch takes a number from 1 to 8, alone or with a time as in 2@360, not '"
                + given
                + "'.");
      }
      int seconds = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
      times.merge(Integer.parseInt(parts.group(1)), seconds, Math::min);
    }
    return new Preset(map == null ? null : MapFile.read(map), times);
  }
}
