package org.micromouse.dsl.xtext;

import com.google.inject.Inject;
import com.google.inject.Provider;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.service.OperationCanceledManager;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.CheckType;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.plan.Origin;

/**
 * Gives Xtext the diagnostics of {@code mouse check}. It replaces the whole resource validator, as
 * ours explain syntax and linking errors too, and Xtext's would double them.
 */
public class MouseValidator implements IResourceValidator {
  @Inject private Provider<Frontend> frontend;
  @Inject private OperationCanceledManager cancellation;

  @Override
  public List<Issue> validate(
      Resource resource, CheckMode mode, @Nullable CancelIndicator indicator) {
    MouseResource file = (MouseResource) resource;
    CancelIndicator cancel = indicator == null ? CancelIndicator.NullImpl : indicator;
    try {
      Analysis analysis = frontend.get().analyse(file.file(), file.sources(), depth(mode), cancel);
      SourceText source = new SourceText(analysis.file(), analysis.text());
      return analysis.diagnostics().stream().map(found -> issue(found, source, file)).toList();
    } catch (CancellationException stopped) {
      cancellation.checkCanceled(cancel);
      throw stopped;
    }
  }

  private static Depth depth(CheckMode mode) {
    if (mode.shouldCheck(CheckType.EXPENSIVE)) {
      return Depth.SOLVES;
    }
    return mode.shouldCheck(CheckType.NORMAL) ? Depth.EXACT : Depth.NAMES;
  }

  private static Issue issue(Diagnostic diagnostic, SourceText source, MouseResource resource) {
    Origin origin = diagnostic.origin();
    Origin end = origin.text().isEmpty() ? origin : source.origin(origin.end(), origin.end());
    Issue.IssueImpl issue = new PrintableIssue(diagnostic);
    issue.setSeverity(
        switch (diagnostic.code().severity()) {
          case ERROR -> Severity.ERROR;
          case WARNING -> Severity.WARNING;
          case NOTE -> Severity.INFO;
        });
    issue.setCode(diagnostic.code().id());
    issue.setMessage(diagnostic.fullText());
    boolean isVerdict =
        diagnostic.code() == Code.FAILS_ON_MAZE || diagnostic.code() == Code.UNDECIDED;
    issue.setType(isVerdict ? CheckType.EXPENSIVE : CheckType.FAST);
    issue.setSyntaxError(diagnostic.code() == Code.SYNTAX || diagnostic.code() == Code.FULL_WIDTH);
    issue.setOffset(origin.offset());
    issue.setLength(origin.length());
    issue.setLineNumber(origin.line());
    issue.setColumn(origin.column());
    issue.setLineNumberEnd(end.line());
    issue.setColumnEnd(end.column());
    issue.setUriToProblem(EcoreUtil.getURI(partAround(origin, resource)));
    return issue;
  }

  /** The innermost part of the model that holds a stretch of the text. */
  private static EObject partAround(Origin origin, MouseResource resource) {
    INode node =
        NodeModelUtils.findLeafNodeAtOffset(
            resource.getParseResult().getRootNode(), origin.offset());
    while (node != null && node.getTotalEndOffset() < origin.end()) {
      node = node.getParent();
    }
    EObject part = NodeModelUtils.findActualSemanticObjectFor(node);
    return part == null || part.eResource() == null ? resource.getContents().get(0) : part;
  }

  /** Build tools print an issue by {@code toString}, in which Xtext leaves out the code. */
  private static final class PrintableIssue extends Issue.IssueImpl {
    private final Diagnostic diagnostic;

    PrintableIssue(Diagnostic diagnostic) {
      this.diagnostic = diagnostic;
    }

    @Override
    public String toString() {
      return (DiagnosticPrinter.headline(diagnostic) + "\n" + diagnostic.advice()).stripTrailing();
    }
  }
}
