package org.micromouse.dsl.ui.workbench.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.micromouse.dsl.cli.IdeLaunch;
import org.micromouse.testing.Project;

/**
 * Runs every {@code *Test} of the workbench package in one start of the IDE. {@code
 * -Dworkbench.tests=REGEX} picks some of them.
 */
class WorkbenchIT {
  private static final Path IDE =
      Project.ROOT.resolve(System.getProperty("mouse.ide", "org.micromouse.dsl.ui/target/ide"));

  @TestFactory
  Stream<DynamicTest> inTheWorkbench() throws Exception {
    var run = WorkbenchRun.prepare("workbench");
    var options = run.javaOptions(System.getProperty(InsideRunner.SELECTION, "Test\\."));
    var fragment = TestFragment.writeInto(run.folder());
    return run.tests(new IdeLaunch(IDE, run.workspace()).command(options, List.of(fragment)));
  }
}
