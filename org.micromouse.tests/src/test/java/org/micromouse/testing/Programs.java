package org.micromouse.testing;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.plan.Plan;

/** Strategy programs that tests write as text. */
public final class Programs {
  public static final Path FILE = Path.of("test.mouse");

  private Programs() {}

  public static Analysis analyse(String text, Depth depth) {
    return Frontend.instance()
        .analyse(FILE, Sources.DISK.with(FILE, text), depth, CancelIndicator.NullImpl);
  }

  /** The plan of a program whose names and types must be sound. */
  public static Plan plan(String text) {
    return planOf(analyse(text, Depth.NAMES));
  }

  public static Plan plan(Path file) {
    return planOf(Frontend.instance().analyse(file, Depth.NAMES));
  }

  /** The problems as {@code mouse check} prints them. */
  public static String messages(Analysis analysis) {
    var text = new java.io.StringWriter();
    DiagnosticPrinter.print(analysis.diagnostics(), analysis.text(), new PrintWriter(text));
    return text.toString().replace(System.lineSeparator(), "\n");
  }

  /** Compiles every rule and strategy of a plan, as runs and tests do. */
  public static void compile(Plan plan) {
    StrategyCompiler.rules(plan);
    for (var strategy : plan.strategies()) {
      StrategyCompiler.compile(plan, strategy);
      StrategyCompiler.trace(plan, strategy);
    }
  }

  private static Plan planOf(Analysis analysis) {
    return analysis.plan().orElseThrow(() -> new AssertionError(messages(analysis)));
  }
}
