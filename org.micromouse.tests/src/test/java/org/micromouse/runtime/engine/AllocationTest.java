package org.micromouse.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.SimulatedRobot;
import org.micromouse.testing.Strategies;

class AllocationTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @ParameterizedTest
  @MethodSource("org.micromouse.testing.Strategies#exampleNames")
  void stepsCrashesAndRestartsAllocateNothing(String example) {
    var maze = MazeGenerator.generate(12, 12, 1);
    var strategy = Strategies.exampleWithoutSkids(example);
    // The first runs load classes, and the compilers may resolve a constant in any of them.
    long least = Long.MAX_VALUE;
    for (int run = 0; run < 4; run++) {
      least = Math.min(least, bytesAllocated(new Mouse(strategy.create(maze.layout())), maze));
    }

    assertThat(least).isZero();
  }

  private static long bytesAllocated(Mouse mouse, Maze maze) {
    var robot = new SimulatedRobot(maze, maze.layout(), new Faults(0.02, 0.01, 3));
    long before = THREADS.getCurrentThreadAllocatedBytes();
    Driver.run(mouse, robot);
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }
}
