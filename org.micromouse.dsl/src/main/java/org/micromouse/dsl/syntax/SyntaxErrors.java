package org.micromouse.dsl.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Reporter;

/**
 * Collects syntax errors. The same mistake in many places gives one message, with one fix for all.
 */
final class SyntaxErrors {
  private final Map<String, Group> errors = new LinkedHashMap<>();

  private record Group(Diagnostic first, String fixTitle, List<Edit> edits) {}

  /** Notes an error, or one more place of the error that has the same key. */
  void add(String key, Diagnostic diagnostic, String fixTitle, Edit edit) {
    errors
        .computeIfAbsent(key, absent -> new Group(diagnostic, fixTitle, new ArrayList<>()))
        .edits()
        .add(edit);
  }

  /** Notes an error that has no clear fix. */
  void add(Diagnostic diagnostic) {
    errors.put("at " + diagnostic.origin().offset(), new Group(diagnostic, "", List.of()));
  }

  int count() {
    return errors.size();
  }

  void reportTo(Reporter reporter) {
    for (Group group : errors.values()) {
      Diagnostic first = group.first();
      int places = group.edits().size();
      String message = first.message();
      String advice = first.advice();
      if (places > 1) {
        advice += (advice.isEmpty() ? "" : "; ") + "the same slip is in " + places + " places";
      }
      String title = group.fixTitle() + (places > 1 ? " in all " + places + " places" : "");
      List<Fix> fixes =
          places == 0 ? List.of() : List.of(new Fix(title, List.copyOf(group.edits())));
      reporter.report(
          Diagnostic.of(first.code(), first.origin(), message, advice).withFixes(fixes));
    }
  }
}
