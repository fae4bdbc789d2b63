package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;

class MmsCommandTest {
  @Test
  @ResourceLock("java.lang.System.in")
  void saysWhatSizeMmsGaveAndWhatWasAssumed() {
    var keyboard = System.in;
    // The answers to mazeWidth and mazeHeight, after which mms goes away.
    System.setIn(new ByteArrayInputStream("5\n3\n".getBytes(StandardCharsets.UTF_8)));
    try {
      var call = Cli.mouse("mms", Project.example("flood"));
      assertThat(call.err().lines())
          .containsExactly(
              "The maze is 5x3. The start is assumed to be (0,0) heading north,"
                  + " and the goal is assumed to be (2,1).",
              "mms has ended the run.");
      assertThat(call.out()).doesNotContain("assumed");
    } finally {
      System.setIn(keyboard);
    }
  }
}
