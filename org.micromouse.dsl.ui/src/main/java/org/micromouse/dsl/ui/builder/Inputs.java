package org.micromouse.dsl.ui.builder;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.ui.OpenBuffers;

/** The files that one analysis read, with their text then, to tell later whether it still holds. */
final class Inputs implements Sources {
  private final Map<Path, Optional<String>> texts = new HashMap<>();

  @Override
  public String read(Path file) throws IOException {
    texts.put(file, Optional.empty());
    String text = OpenBuffers.SAVED.read(file);
    texts.put(file, Optional.of(text));
    return text;
  }

  boolean areUnchanged() {
    return texts.entrySet().stream()
        .allMatch(read -> textNow(read.getKey()).equals(read.getValue()));
  }

  private static Optional<String> textNow(Path file) {
    try {
      return Optional.of(OpenBuffers.SAVED.read(file));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
