package org.micromouse.dsl.diagnostic;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.plan.Origin;

/** Collects the problems of one analysis. */
public final class Reporter {
  /** Nobody reads more errors than this, and some cost a search. */
  private static final int MAX_ERRORS = 100;

  private final List<Diagnostic> diagnostics = new ArrayList<>();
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
