package org.micromouse.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.micromouse.testing.Project;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs every benchmark; or only {@code Process}; or those that JMH's own arguments select. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    boolean onlyProcesses = args.length == 1 && args[0].equals("Process");
    if (!onlyProcesses) {
      new Runner(
              new OptionsBuilder()
                  .parent(new CommandLineOptions(args))
                  .mode(Mode.AverageTime)
                  .timeUnit(TimeUnit.MICROSECONDS)
                  .forks(1)
                  .jvmArgsAppend("-XX:+UseSerialGC", "-Dmouse.root=" + Project.ROOT)
                  .warmupIterations(4)
                  .warmupTime(TimeValue.seconds(1))
                  .measurementIterations(3)
                  .measurementTime(TimeValue.seconds(1))
                  .shouldFailOnError(true)
                  .build())
          .run();
    }
    if (onlyProcesses || args.length == 0) {
      new ProcessBenchmark(Files.createDirectories(Path.of("org.micromouse.tests/target/inputs")))
          .run();
    }
  }
}
