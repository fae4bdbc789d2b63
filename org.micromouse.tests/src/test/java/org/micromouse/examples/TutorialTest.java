package org.micromouse.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.xtext.util.CancelIndicator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.ReplayService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.services.TestService;
import org.micromouse.dsl.testing.TestResult;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;

/** Does with the code of each tutorial what its text tells the reader to do. */
class TutorialTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(?:mouse|text)\n(.*?)^```$");
  private static final Path FILE = Project.example("mine");

  @ParameterizedTest
  @ValueSource(strings = {"tutorial.md", "tutorial.zh.md"})
  void theCodeDoesWhatTheTextSays(String name) throws Exception {
    var page = Files.readString(Project.ROOT.resolve("docs").resolve(name));
    var blocks = BLOCK.matcher(page).results().map(block -> block.group(1)).toList();
    assertThat(blocks).hasSize(4);
    assertThat(verdicts(blocks.get(0))).containsExactly("solves: proved", "shortest: fails");

    var broken = blocks.get(0).replaceFirst("rule downhill .*\n", blocks.get(1));
    var quoted = "leaves no way at (0,1) heading north with only back open";
    assertThat(page).contains(quoted);
    assertThat(Programs.messages(analyse(broken))).contains(quoted);
    var circling = fixed(broken, "back");
    assertThat(verdicts(circling)).startsWith("solves: fails");
    assertThat(verdicts(fixed(circling, "`explore`"))).startsWith("solves: proved");

    assertThat(verdicts(blocks.get(2))).containsExactly("solves: proved", "shortest: proved");
    assertThat(longSprints(blocks.get(2))).isZero();
    assertThat(longSprints(blocks.get(2).replaceFirst(".*until proved\n", ""))).isPositive();

    var tested = blocks.get(2) + blocks.get(3);
    assertThat(passes(tested)).containsExactly(true);
    assertThat(passes(tested.replace("ends finished", "ends looping"))).containsExactly(false);
  }

  private static Analysis analyse(String code) {
    return Frontend.instance()
        .analyse(FILE, Sources.DISK.with(FILE, code), Depth.SHORTEST, CancelIndicator.NullImpl);
  }

  private static List<String> verdicts(String code) {
    return analyse(code).verdicts().stream().map(Verdict::headline).toList();
  }

  /** The code after the quick fix whose title has a word. */
  private static String fixed(String code, String word) {
    var edit =
        analyse(code).diagnostics().stream()
            .flatMap(problem -> problem.fixes().stream())
            .filter(fix -> fix.title().contains(word))
            .findFirst()
            .orElseThrow()
            .edits()
            .get(0);
    return new StringBuilder(code)
        .replace(edit.offset(), edit.offset() + edit.length(), edit.replacement())
        .toString();
  }

  private static long longSprints(String code) throws Exception {
    var strategy = LoadService.one(analyse(code), Optional.empty(), RobotChoice.AS_WRITTEN);
    long count = 0;
    try (var files = Files.newDirectoryStream(Project.EXAMPLES.resolve("mazes"), "*.txt")) {
      for (var file : files) {
        var maze = MazeFiles.read(file);
        var run = ReplayService.replay(strategy, maze, Faults.NONE, CancelIndicator.NullImpl);
        int shortest = MazeRoutes.shortest(maze.maze()).orElseThrow();
        count += run.replay().result().sprintMoves() > shortest ? 1 : 0;
      }
    }
    return count;
  }

  private static List<Boolean> passes(String code) throws Exception {
    return TestService.run(analyse(code), CancelIndicator.NullImpl).stream()
        .map(TestResult::passed)
        .toList();
  }
}
