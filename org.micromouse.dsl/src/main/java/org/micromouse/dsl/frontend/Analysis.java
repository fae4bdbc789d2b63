package org.micromouse.dsl.frontend;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.resource.XtextResource;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.plan.Plan;

/**
 * All that is known about one file.
 *
 * @param resource the model, in a resource set with its imports; for one thread at a time. It is
 *     empty if the text is past a limit that protects the parser.
 * @param diagnostics in the order of the text, and all within it: an error in an import is shown at
 *     the line that imports it
 * @param plan present when names and types are sound, even if later checks found errors
 * @param verdicts on the claims of the depth, for each strategy; none if the file has errors
 * @param imports every file that is imported, directly or not, even one that is missing
 */
public record Analysis(
    Path file,
    String text,
    XtextResource resource,
    List<Diagnostic> diagnostics,
    Optional<Plan> plan,
    List<Verdict> verdicts,
    List<Path> imports) {

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  /** Whether the file itself could not be read; the one diagnostic then says why. */
  public boolean isUnreadable() {
    return diagnostics.stream().anyMatch(diagnostic -> diagnostic.code() == Code.UNREADABLE);
  }

  /** Whether the model holds the whole text: it was read, within limits, with no syntax error. */
  public boolean isParsed() {
    IParseResult parsed = resource.getParseResult();
    return !isUnreadable()
        && !parsed.hasSyntaxErrors()
        && parsed.getRootNode().getTotalLength() == text.length();
  }

  public MouseFile model() {
    return (MouseFile) resource.getContents().get(0);
  }
}
