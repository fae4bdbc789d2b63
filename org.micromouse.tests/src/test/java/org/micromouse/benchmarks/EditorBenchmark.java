package org.micromouse.benchmarks;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.formatting.Formatter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.ide.Rename;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.completion.Completion;
import org.micromouse.testing.Programs;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The editor services, each from a new version of the text, as after a keystroke. */
@State(Scope.Thread)
public class EditorBenchmark {
  private static final Path FILE = Path.of("large.mouse");

  @Param({"32", "2000"})
  public int lines;

  private String text;

  @Setup
  public void write() {
    text = LargeFile.of(lines / 16);
    var analysis = problems();
    if (analysis.hasErrors()) {
      throw new IllegalStateException(Programs.messages(analysis));
    }
  }

  @Benchmark
  public Analysis problems() {
    return edited().check(Depth.EXACT, CancelIndicator.NullImpl);
  }

  @Benchmark
  public Analysis verdicts() {
    return edited().check(Depth.SHORTEST, CancelIndicator.NullImpl);
  }

  @Benchmark
  public Completion completion() {
    return Completion.at(edited(), text.lastIndexOf("leftHand"));
  }

  @Benchmark
  public List<Edit> format() {
    return Formatter.edits(edited().analysis());
  }

  @Benchmark
  public List<Rename.Change> rename() throws Rename.Refusal {
    return Rename.changes(edited(), text.indexOf("toGoal"), "downhill", List.of(FILE));
  }

  private Snapshot edited() {
    return new Snapshot(FILE, text, Sources.DISK);
  }
}
