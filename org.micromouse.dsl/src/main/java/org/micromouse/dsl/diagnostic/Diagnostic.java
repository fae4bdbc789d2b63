package org.micromouse.dsl.diagnostic;

import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.plan.Origin;

/**
 * One problem.
 *
 * @param message the cause, in a student's words
 * @param advice what to do about it, or empty
 */
public record Diagnostic(
    Code code,
    Origin origin,
    String message,
    String advice,
    List<Fix> fixes,
    Optional<FailingMaze> failingMaze) {

  public static Diagnostic of(Code code, Origin origin, String message, String advice) {
    return new Diagnostic(code, origin, message, advice, List.of(), Optional.empty());
  }

  public Diagnostic withFixes(List<Fix> offered) {
    return new Diagnostic(code, origin, message, advice, offered, failingMaze);
  }

  /** The message and, on a line of its own, any advice: what an editor shows. */
  public String fullText() {
    return advice.isEmpty() ? message : message + "\n" + advice;
  }

  public boolean isError() {
    return code.severity() == Severity.ERROR;
  }
}
