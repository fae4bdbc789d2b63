package org.micromouse.dsl.lsp;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.ide.Hover;
import org.micromouse.dsl.ide.Navigation;
import org.micromouse.dsl.ide.Occurrence;
import org.micromouse.dsl.ide.Rename;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.completion.Completion;
import org.micromouse.dsl.ide.text.Fold;
import org.micromouse.dsl.ide.text.Outline;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.lsp.Documents.Document;
import org.micromouse.dsl.services.FormatService;
import org.micromouse.dsl.services.SourceException;

/** Answers each request from the text as it was when the request came. */
final class TextService implements TextDocumentService {
  @FunctionalInterface
  private interface Work<T> {
    T on(Snapshot text, Positions positions) throws Rename.Refusal, IOException;
  }

  private final Documents documents;
  private final Workspace workspace;
  private final VerdictLenses verdicts;
  private final Supplier<LanguageClient> client;
  private volatile InsertTextFormat templates = InsertTextFormat.PlainText;

  TextService(
      Documents documents,
      Workspace workspace,
      VerdictLenses verdicts,
      Supplier<LanguageClient> client) {
    this.documents = documents;
    this.workspace = workspace;
    this.verdicts = verdicts;
    this.client = client;
  }

  void sendTemplatesAsSnippets() {
    templates = InsertTextFormat.Snippet;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    documents.put(item.getUri(), item.getVersion(), item.getText());
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    VersionedTextDocumentIdentifier id = params.getTextDocument();
    for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
      documents.put(id.getUri(), id.getVersion(), change.getText());
    }
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    // The buffer's text is checked already.
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    documents.close(params.getTextDocument().getUri());
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return answer(
        params.getTextDocument(),
        (text, positions) -> {
          Completion completion = Completion.at(text, positions.offset(params.getPosition()));
          return Either.forLeft(new ProtocolMapper(text).completion(completion, templates));
        });
  }

  @Override
  public CompletableFuture<org.eclipse.lsp4j.Hover> hover(HoverParams params) {
    return answer(
            params.getTextDocument(),
            (text, positions) ->
                Hover.at(text, positions.offset(params.getPosition()))
                    .map(new ProtocolMapper(text)::hover))
        .thenApply(hover -> hover.orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return answer(
        params.getTextDocument(),
        (text, positions) -> {
          Optional<Navigation.Link> link =
              Navigation.definition(text, positions.offset(params.getPosition()));
          return Either.forLeft(
              link.isEmpty() ? List.of() : List.of(workspace.locate(link.get().to())));
        });
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    return answer(
        params.getTextDocument(),
        (text, positions) -> {
          List<Location> locations = new ArrayList<>();
          int offset = positions.offset(params.getPosition());
          for (Navigation.References found :
              Navigation.references(text, offset, workspace.strategyFiles())) {
            String uri = documents.uriOf(found.file().file());
            for (Occurrence each : found.occurrences()) {
              if (each.role() == Occurrence.Role.USE
                  || params.getContext().isIncludeDeclaration()) {
                locations.add(
                    new Location(uri, new Positions(found.file().source()).range(each.span())));
              }
            }
          }
          return locations;
        });
  }

  @Override
  public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(
      DocumentHighlightParams params) {
    return answer(
        params.getTextDocument(),
        (text, positions) ->
            Navigation.occurrences(text, positions.offset(params.getPosition())).stream()
                .map(each -> new DocumentHighlight(positions.range(each.span())))
                .toList());
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return answer(
        params.getTextDocument(),
        (text, positions) ->
            Outline.of(text.tokens()).stream()
                .map(new ProtocolMapper(text)::symbol)
                .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                .toList());
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    return answer(
        params.getTextDocument(),
        (text, positions) ->
            Fold.all(text.source(), text.tokens()).stream().map(ProtocolMapper::fold).toList());
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return answer(params.getTextDocument(), (text, positions) -> SemanticTokenEncoder.of(text));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    List<String> kinds = params.getContext().getOnly();
    if (kinds != null
        && !kinds.isEmpty()
        && Collections.disjoint(kinds, List.of(CodeActionKind.QuickFix, CodeActionKind.Empty))) {
      return CompletableFuture.completedFuture(List.of());
    }
    String uri = params.getTextDocument().getUri();
    return answer(
        params.getTextDocument(),
        (text, positions) -> {
          List<Either<Command, CodeAction>> actions = new ArrayList<>();
          int start = positions.offset(params.getRange().getStart());
          int end = positions.offset(params.getRange().getEnd());
          for (Diagnostic problem : text.problemsNear(Span.between(start, end))) {
            for (Fix fix : problem.fixes()) {
              actions.add(Either.forRight(new ProtocolMapper(text).quickFix(uri, problem, fix)));
            }
          }
          return actions;
        });
  }

  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    return verdicts.lenses(params.getTextDocument().getUri());
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    return answer(
        params.getTextDocument(),
        (text, positions) -> {
          try {
            return positions.edits(FormatService.edits(text.analysis()));
          } catch (SourceException refusal) {
            client.get().showMessage(new MessageParams(MessageType.Warning, refusal.reason()));
            return List.of();
          }
        });
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return answer(
        params.getTextDocument(),
        (text, positions) -> {
          Occurrence name = Rename.target(text, positions.offset(params.getPosition()));
          return Either3.forFirst(positions.range(name.span()));
        });
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return answer(
        params.getTextDocument(),
        (text, positions) -> {
          Map<String, List<TextEdit>> edits = new HashMap<>();
          int offset = positions.offset(params.getPosition());
          for (Rename.Change change :
              Rename.changes(text, offset, params.getNewName(), workspace.strategyFiles())) {
            edits.put(
                documents.uriOf(change.file().file()),
                new Positions(change.file().source()).edits(change.edits()));
          }
          return new WorkspaceEdit(edits);
        });
  }

  private <T> CompletableFuture<T> answer(TextDocumentIdentifier id, Work<T> work) {
    Snapshot text =
        documents
            .find(id.getUri())
            .map(Document::snapshot)
            .orElseThrow(() -> failure(id.getUri() + " is not open."));
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return work.on(text, new Positions(text.source()));
          } catch (Rename.Refusal | IOException refusal) {
            throw failure(String.valueOf(refusal.getMessage()));
          }
        });
  }

  private static ResponseErrorException failure(String message) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.RequestFailed, message, null));
  }
}
