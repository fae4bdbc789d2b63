package org.micromouse.dsl.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Properties;

/** Whether a standard stream goes to a terminal, which has a charset of its own. */
enum Terminal {
  OUT("stdout.encoding"),
  ERR("stderr.encoding");

  private final String property;

  Terminal(String property) {
    this.property = property;
  }

  boolean isAttached() {
    return charsetName(System.getProperties()).isPresent();
  }

  /** UTF-8 for a file or a pipe, and for a terminal that claims ASCII since no locale is set. */
  Charset charset(Properties system) {
    return charsetName(system)
        .map(name -> name.equals("cp65001") ? UTF_8.name() : name)
        .filter(Charset::isSupported)
        .map(Charset::forName)
        .filter(charset -> !charset.equals(US_ASCII))
        .orElse(UTF_8);
  }

  /**
   * Java 17 and the launcher set the old property for a terminal alone. Later versions always set
   * the new one, to the system's charset unless the stream is a Windows console.
   */
  private Optional<String> charsetName(Properties system) {
    return Optional.ofNullable(system.getProperty("sun." + property))
        .or(
            () ->
                Optional.ofNullable(system.getProperty(property))
                    .filter(name -> !name.equals(system.getProperty("native.encoding"))))
        .filter(name -> !name.isEmpty());
  }
}
