package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "Java 17 on a console, native.encoding=GBK sun.stdout.encoding=ms936, x-mswin-936",
    "Java 17 into a file, native.encoding=GBK sun.stderr.encoding=ms936, UTF-8",
    "Java 21 on a console, native.encoding=Cp1252 stdout.encoding=cp437, IBM437",
    "Java 21 into a file, native.encoding=GBK stdout.encoding=GBK, UTF-8",
    "after chcp 65001, native.encoding=GBK sun.stdout.encoding=cp65001, UTF-8",
    "no locale, sun.stdout.encoding=ANSI_X3.4-1968, UTF-8",
    "a charset that Java lacks, sun.stdout.encoding=GEORGIAN-PS, UTF-8",
  })
  void onlyATerminalGetsItsOwnCharset(String name, String properties, Charset expected)
      throws IOException {
    var system = new Properties();
    system.load(new StringReader(properties.replace(' ', '\n')));
    assertThat(Terminal.OUT.charset(system)).isEqualTo(expected);
  }
}
