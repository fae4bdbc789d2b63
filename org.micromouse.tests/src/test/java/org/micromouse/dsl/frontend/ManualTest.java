package org.micromouse.dsl.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.xtext.util.CancelIndicator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;

/** The strategy code that the manual shows is sound. Faulty code is fenced as {@code text}. */
class ManualTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *(`{3,})mouse$(.*?)^ *\\1$");

  static List<Arguments> blocks() throws IOException {
    var blocks = new ArrayList<Arguments>();
    try (var pages =
        Stream.concat(Files.list(Project.ROOT), Files.list(Project.ROOT.resolve("docs")))) {
      for (var page : pages.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        var text = Files.readString(page);
        for (var block : BLOCK.matcher(text).results().toList()) {
          var line = text.substring(0, block.start()).lines().count() + 1;
          blocks.add(Arguments.of(page.getFileName() + ":" + line, block.group(2)));
        }
      }
    }
    return blocks;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("blocks")
  void eachBlockChecksAndCompiles(String place, String code) {
    // As if it lay among the examples, so that it can import them.
    var file = Project.example("from-the-manual");
    var analysis =
        Frontend.instance()
            .analyse(file, Sources.DISK.with(file, code), Depth.EXACT, CancelIndicator.NullImpl);
    assertThat(analysis.hasErrors()).as("%s%n%s", place, Programs.messages(analysis)).isFalse();
    Programs.compile(analysis.plan().orElseThrow());
  }
}
