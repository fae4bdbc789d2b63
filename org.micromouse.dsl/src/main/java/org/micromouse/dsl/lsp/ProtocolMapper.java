package org.micromouse.dsl.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.ide.Hover;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.completion.Completion;
import org.micromouse.dsl.ide.completion.Proposal;
import org.micromouse.dsl.ide.text.Fold;
import org.micromouse.dsl.ide.text.Outline;

/** Converts the editor services' results for one text to the protocol's types. */
final class ProtocolMapper {
  private static final Pattern CODE_OR_MARK = Pattern.compile("`[^`]*`|[<\\[*]");

  private final Snapshot snapshot;
  private final Positions positions;

  ProtocolMapper(Snapshot snapshot) {
    this.snapshot = snapshot;
    this.positions = new Positions(snapshot.source());
  }

  org.eclipse.lsp4j.Diagnostic diagnostic(Diagnostic problem) {
    return new org.eclipse.lsp4j.Diagnostic(
        positions.range(problem.origin()),
        problem.fullText(),
        switch (problem.code().severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case NOTE -> DiagnosticSeverity.Information;
        },
        "mouse",
        problem.code().id());
  }

  CodeAction quickFix(String uri, Diagnostic problem, Fix fix) {
    CodeAction action = new CodeAction(fix.title());
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(List.of(diagnostic(problem)));
    action.setEdit(new WorkspaceEdit(Map.of(uri, positions.edits(fix.edits()))));
    return action;
  }

  /** Templates come in the given format: with fields, or as plain text. */
  List<CompletionItem> completion(Completion completion, InsertTextFormat templates) {
    List<CompletionItem> items = new ArrayList<>();
    for (Proposal proposal : completion.proposals()) {
      CompletionItem item = new CompletionItem(proposal.label());
      String text = proposal.template();
      if (proposal.isTemplate()) {
        item.setInsertTextFormat(templates);
        String newLine = "\n" + snapshot.source().indent(completion.typed().offset());
        text = templates == InsertTextFormat.Snippet ? text : proposal.expand(newLine).text();
      }
      item.setTextEdit(Either.forLeft(new TextEdit(positions.range(completion.typed()), text)));
      item.setKind(kind(proposal));
      item.setDetail(proposal.detail());
      item.setDocumentation(markdown(proposal.code(), proposal.doc(), ""));
      item.setSortText(String.format(Locale.ROOT, "%06d", items.size()));
      items.add(item);
    }
    return items;
  }

  org.eclipse.lsp4j.Hover hover(Hover hover) {
    return new org.eclipse.lsp4j.Hover(
        markdown(hover.code(), hover.doc(), hover.decisions()), positions.range(hover.span()));
  }

  DocumentSymbol symbol(Outline entry) {
    return new DocumentSymbol(
        entry.label(),
        kind(entry.kind()),
        positions.range(entry.whole()),
        positions.range(entry.name()),
        entry.kind() == Outline.Kind.LINE ? "" : entry.kind().word(),
        entry.children().stream().map(this::symbol).toList());
  }

  static FoldingRange fold(Fold fold) {
    FoldingRange range = new FoldingRange(fold.firstLine(), fold.lastLine());
    if (fold.kind() == Fold.Kind.COMMENT) {
      range.setKind(FoldingRangeKind.Comment);
    }
    return range;
  }

  private static MarkupContent markdown(String code, String doc, String table) {
    String text =
        Stream.of(fenced("mouse", code), escaped(doc), fenced("text", table))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("\n\n"));
    return new MarkupContent(MarkupKind.MARKDOWN, text);
  }

  /** Between backticks Markdown shows a backslash as it is. */
  private static String escaped(String prose) {
    return CODE_OR_MARK
        .matcher(prose)
        .replaceAll(found -> found.group().startsWith("`") ? "$0" : "\\\\$0");
  }

  private static String fenced(String language, String text) {
    return text.isEmpty() ? "" : "```" + language + "\n" + text + "\n```";
  }

  private static CompletionItemKind kind(Proposal proposal) {
    return switch (proposal.style()) {
      case KEYWORD ->
          proposal.isTemplate() ? CompletionItemKind.Snippet : CompletionItemKind.Keyword;
      case RULE -> CompletionItemKind.Function;
      case STRATEGY -> CompletionItemKind.Class;
      case ROBOT, CONTEST -> CompletionItemKind.Struct;
      case LET, PARAMETER -> CompletionItemKind.Value;
      case CONSTANT -> CompletionItemKind.Constant;
      case CONTOUR, REGION -> CompletionItemKind.Variable;
      case STRING -> CompletionItemKind.File;
      case BUILTIN, NUMBER, COMMENT -> CompletionItemKind.Value;
    };
  }

  private static SymbolKind kind(Outline.Kind kind) {
    return switch (kind) {
      case IMPORT -> SymbolKind.File;
      case MAZE -> SymbolKind.Namespace;
      case CONST -> SymbolKind.Constant;
      case REGION, CONTOUR -> SymbolKind.Variable;
      case ROBOT, CONTEST -> SymbolKind.Struct;
      case LET -> SymbolKind.Variable;
      case RULE -> SymbolKind.Function;
      case STRATEGY -> SymbolKind.Class;
      case TEST -> SymbolKind.Method;
      case LINE -> SymbolKind.Field;
    };
  }
}
