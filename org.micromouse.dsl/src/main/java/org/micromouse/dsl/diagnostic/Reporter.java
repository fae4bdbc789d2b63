package org.micromouse.dsl.diagnostic;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.plan.Origin;

/** Collects the problems of one analysis, each once. */
public final class Reporter {
  /** Nobody reads more errors than this, and some cost a search. */
  private static final int MAX_ERRORS = 100;

  private Set<Diagnostic> diagnostics = new LinkedHashSet<>();
  private int errors;

  public void report(Code code, EObject part, String message, String advice, Fix... fixes) {
    report(code, Origins.of(part), message, advice, fixes);
  }

  public void report(Code code, Origin origin, String message, String advice, Fix... fixes) {
    report(Diagnostic.of(code, origin, message, advice).withFixes(List.of(fixes)));
  }

  public void report(Diagnostic diagnostic) {
    if (!isFull()) {
      diagnostics.add(diagnostic);
    }
    if (diagnostic.isError()) {
      errors++;
    }
  }

  /** Runs some work, and gives its problems in place of reporting them. */
  public List<Diagnostic> setAside(Runnable work) {
    Set<Diagnostic> earlier = diagnostics;
    int earlierErrors = errors;
    diagnostics = new LinkedHashSet<>();
    errors = 0;
    try {
      work.run();
      return diagnostics();
    } finally {
      diagnostics = earlier;
      errors = earlierErrors;
    }
  }

  /** Whether further problems are dropped. */
  public boolean isFull() {
    return errors >= MAX_ERRORS;
  }

  public int errorCount() {
    return errors;
  }

  public boolean hasErrors() {
    return errors > 0;
  }

  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }
}
