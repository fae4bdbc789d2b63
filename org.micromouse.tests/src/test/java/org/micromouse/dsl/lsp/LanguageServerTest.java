package org.micromouse.dsl.lsp;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.micromouse.dsl.lsp.Editor.await;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;

class LanguageServerTest {
  @TempDir static Path folder;
  private static Editor editor;
  private static TextDocumentService service;
  private static List<String> tokenTypes;

  @BeforeAll
  static void start() throws Exception {
    editor = new Editor();
    var completion = new TextDocumentClientCapabilities();
    completion.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
    var params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities(null, completion, null));
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "mice")));
    var capabilities = await(editor.server.initialize(params)).getCapabilities();
    tokenTypes = capabilities.getSemanticTokensProvider().getLegend().getTokenTypes();
    editor.server.initialized(new InitializedParams());
    service = editor.server.getTextDocumentService();
  }

  @AfterAll
  static void exitsCleanly() throws Exception {
    try {
      await(editor.server.shutdown());
      editor.server.exit();
      assertThat(editor.process.waitFor(30, SECONDS)).isTrue();
      assertThat(editor.process.exitValue()).isZero();
      assertThat(editor.messages).isEmpty();
    } finally {
      editor.process.destroy();
    }
  }

  private static TextDocumentIdentifier open(String name, String text) {
    return editor.open(folder.resolve(name + ".mouse"), text);
  }

  private static Range range(int line, int from, int to) {
    return new Range(new Position(line, from), new Position(line, to));
  }

  @Test
  void worksBetweenInitializeAndShutdownAlone() throws Exception {
    var other = new Editor();
    try {
      var params = new InitializeParams();
      params.setCapabilities(new ClientCapabilities());
      assertRefused(other.server.shutdown(), -32002);
      await(other.server.initialize(params));
      assertRefused(other.server.initialize(params), -32600);
      var file = other.open(folder.resolve("late.mouse"), "rule a = random");
      await(other.server.shutdown());
      var texts = other.server.getTextDocumentService();
      assertRefused(texts.documentSymbol(new DocumentSymbolParams(file)), -32600);
      other.server.exit();
      assertThat(other.process.waitFor(30, SECONDS)).isTrue();
      assertThat(other.process.exitValue()).isZero();
    } finally {
      other.process.destroy();
    }
  }

  private static void assertRefused(CompletableFuture<?> answer, int code) {
    assertThatThrownBy(() -> await(answer))
        .cause()
        .isInstanceOfSatisfying(
            ResponseErrorException.class,
            refusal -> assertThat(refusal.getResponseError().getCode()).isEqualTo(code));
  }

  @Test
  void findsImportsBesideAFileOfAnySpelling() throws Exception {
    var beside = Files.createDirectory(folder.resolve("[old]"));
    Files.writeString(beside.resolve("near.mouse"), "rule near = random");
    var uri = "file://localhost" + folder.toUri().getRawPath() + "[old]/a.mouse";
    editor.awaitProblems(
        editor.open(uri, "import \"near.mouse\" rule a = near then b"), "unknown-name");
  }

  @Test
  void endsWhenTheEditorGoesAway() throws Exception {
    var other = new Editor();
    other.process.getOutputStream().close();
    assertThat(other.process.waitFor(30, SECONDS)).isTrue();
    assertThat(other.process.exitValue()).isEqualTo(1);
  }

  @Test
  void aProblemIsTheCommandLinesAndHasAQuickFix() throws Exception {
    var text = "// 宽\r\n/* 😀 */ rule a = rightHnd\r\n";
    var file = open("a problem", text);
    var problem = editor.awaitProblems(file, "unknown-name").get(0);
    assertThat(problem.getRange()).isEqualTo(range(1, 18, 26));
    assertThat(problem.getMessage().getLeft())
        .startsWith(Programs.analyse(text, Depth.SOLVES).diagnostics().get(0).message());
    var params = new CodeActionParams(file, range(1, 20, 20), new CodeActionContext(List.of()));
    assertThat(await(service.codeAction(params)).get(0).getRight().getEdit().getChanges())
        .containsEntry(file.getUri(), List.of(new TextEdit(range(1, 18, 26), "rightHand")));
    params.getContext().setOnly(List.of("refactor", "source.fixAll"));
    assertThat(await(service.codeAction(params))).isEmpty();
    params.getContext().setOnly(List.of("refactor", "quickfix"));
    assertThat(await(service.codeAction(params))).isNotEmpty();
    service.didClose(new DidCloseTextDocumentParams(file));
    editor.awaitProblems(file);
  }

  @Test
  void importersFollowUnsavedTextsAndChangesOnDisk() throws Exception {
    var path = Files.writeString(folder.resolve("base.mouse"), "rule saved = random");
    var user = open("importer", "import \"base.mouse\" rule a = typed");
    editor.awaitProblems(user, "unknown-name");
    var base = open("base", "rule typed = random");
    editor.awaitProblems(user);
    service.didClose(new DidCloseTextDocumentParams(base));
    editor.awaitProblems(user, "unknown-name");
    Files.delete(path);
    var event = new FileEvent(base.getUri(), FileChangeType.Deleted);
    editor
        .server
        .getWorkspaceService()
        .didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(event)));
    editor.awaitProblems(user, "missing-import");
  }

  @Test
  void proofsFollowAndNeverComeLate() throws Exception {
    var follower = Files.readString(Project.example("wall-follower"));
    var file = open("follower", follower);
    editor.awaitProblems(file, "fails-on-maze");
    editor.change(file, 2, follower + " ");
    assertThat(editor.nextProblems(file).getVersion()).isEqualTo(2);
    editor.change(file, 3, "rule");
    editor.awaitProblems(file, "syntax");
    // Version 4's slow checks queue behind version 2's, which would show first.
    editor.change(file, 4, follower);
    assertThat(editor.nextProblems(file).getVersion()).isEqualTo(4);
    assertThat(editor.nextProblems(file).getVersion()).isEqualTo(4);
  }

  @Test
  void completesWithTemplates() throws Exception {
    var params = new CompletionParams(open("complete", "rule a = spl"), new Position(0, 12));
    var items = await(service.completion(params)).getLeft();
    var table = items.get(items.size() - 1);
    assertThat(table.getLabel()).isEqualTo("split by quadrant, heading");
    assertThat(table.getInsertTextFormat()).isEqualTo(InsertTextFormat.Snippet);
    assertThat(table.getTextEdit().getLeft().getRange()).isEqualTo(range(0, 9, 12));
    assertThat(table.getTextEdit().getLeft().getNewText()).contains("southwest -> ${1:frontRight}");
  }

  @Test
  void hoversAndGoesIntoTheLibrary() throws Exception {
    var file = open("library", "rule a = leftHand");
    var at = new Position(0, 10);
    assertThat(await(service.hover(new HoverParams(file, at))).getContents().getRight().getValue())
        .contains("The left-hand rule", "Choice: left, front, right, back");
    assertThat(await(service.hover(new HoverParams(file, new Position(0, 7))))).isNull();
    var target = await(service.definition(new DefinitionParams(file, at))).getLeft().get(0);
    var lines = Files.readAllLines(Path.of(URI.create(target.getUri())));
    assertThat(lines.get(target.getRange().getStart().getLine())).startsWith("rule leftHand");
  }

  @Test
  void aCommentIsEscapedForMarkdownExceptInItsCode() throws Exception {
    var file = open("marks", "// <b> costs $1: `x < 2 * y`\nconst a = 1");
    var hover = await(service.hover(new HoverParams(file, new Position(1, 6))));
    assertThat(hover.getContents().getRight().getValue()).endsWith("\\<b> costs $1: `x < 2 * y`");
  }

  @Test
  void findsAndRenamesAcrossTheWorkspace() throws Exception {
    var closed = Files.createDirectory(folder.resolve("deep")).resolve("closed.mouse.txt");
    Files.writeString(closed, "import \"../shared.mouse\"\nrule b = old");
    var file = open("shared", "rule old = random\nrule a = old");
    var at = new Position(0, 6);
    assertThat(
            List.<Location>copyOf(
                await(
                    service.references(
                        new ReferenceParams(file, at, new ReferenceContext(false))))))
        .map(Location::getUri)
        .containsExactly(file.getUri(), closed.toUri().toString());
    assertThat(await(service.documentHighlight(new DocumentHighlightParams(file, at)))).hasSize(2);
    assertThat(await(service.prepareRename(new PrepareRenameParams(file, at))).getFirst())
        .isEqualTo(range(0, 5, 8));
    assertThat(await(service.rename(new RenameParams(file, at, "fresh"))).getChanges())
        .hasSize(2)
        .containsEntry(closed.toUri().toString(), List.of(new TextEdit(range(1, 9, 12), "fresh")));
    assertThatThrownBy(() -> await(service.rename(new RenameParams(file, at, "b"))))
        .hasMessageEndingWith("`b` is already a rule in closed.mouse.txt:2.");
  }

  @Test
  void outlinesFoldsAndColours() throws Exception {
    var file = open("shape", "/* a\n b */\nstrategy S {\n  go to goal\n}");
    var symbol = await(service.documentSymbol(new DocumentSymbolParams(file))).get(0).getRight();
    assertThat(symbol.getSelectionRange()).isEqualTo(range(2, 9, 10));
    assertThat(symbol.getChildren()).map(DocumentSymbol::getName).containsExactly("go to goal");
    assertThat(await(service.foldingRange(new FoldingRangeRequestParams(file))))
        .map(fold -> fold.getStartLine() + "-" + fold.getEndLine())
        .containsExactly("0-1", "2-4");
    int comment = tokenTypes.indexOf("comment");
    assertThat(await(service.semanticTokensFull(new SemanticTokensParams(file))).getData())
        .startsWith(0, 0, 4, comment, 0, 1, 0, 5, comment, 0)
        .endsWith(0, 3, 4, tokenTypes.indexOf("enumMember"), 0);
  }

  @Test
  void formatsOrSaysWhyNot() throws Exception {
    var file = open("messy", "rule a =random\n");
    var params = new DocumentFormattingParams(file, new FormattingOptions(4, true));
    assertThat(await(service.formatting(params)))
        .isEqualTo(List.of(new TextEdit(range(0, 8, 8), " ")));
    editor.change(file, 2, "rule  a =");
    assertThat(await(service.formatting(params))).isEmpty();
    assertThat(editor.messages.poll()).startsWith("Not formatted, because of line 1");
  }
}
