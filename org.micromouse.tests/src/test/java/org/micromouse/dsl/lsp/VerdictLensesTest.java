package org.micromouse.dsl.lsp;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.micromouse.dsl.lsp.Editor.await;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictLensesTest {
  private static final String HAND =
      "// A hand rule.\nstrategy Hand {\n  search by rightHand until at goal\n  go to start sprint to goal\n}";

  @TempDir static Path folder;
  private static Editor editor;

  @BeforeAll
  static void start() throws Exception {
    editor = new Editor();
    var window = new WindowClientCapabilities();
    window.setShowDocument(new ShowDocumentCapabilities(true));
    var workspace = new WorkspaceClientCapabilities();
    workspace.setCodeLens(new CodeLensWorkspaceCapabilities(true));
    var params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities(workspace, null, window, null));
    assertThat(await(editor.server.initialize(params)).getCapabilities().getCodeLensProvider())
        .isNotNull();
  }

  @AfterAll
  static void stop() throws Exception {
    await(editor.server.shutdown());
    editor.server.exit();
    editor.process.waitFor(30, SECONDS);
  }

  @Test
  void aFailureOpensItsRunAndTheFixToExploreGivesAProof() throws Exception {
    var file = editor.open(folder.resolve("hand.mouse"), HAND);
    var lenses = lenses(file);
    assertThat(lenses).map(lens -> lens.getRange().getStart().getLine()).containsExactly(1, 1);
    assertThat(lenses.get(0).getCommand().getTitle()).startsWith("solves: fails on a ");
    click(lenses.get(0).getCommand());
    assertThat(editor.shownFiles.poll(60, SECONDS))
        .content()
        .contains("`Hand` loops", "+---+", "by rightHand", "looping");

    var caret = new Position(2, 4);
    var params =
        new CodeActionParams(file, new Range(caret, caret), new CodeActionContext(List.of()));
    var fix = await(editor.server.getTextDocumentService().codeAction(params)).get(0).getRight();
    assertThat(fix.getEdit().getChanges().get(file.getUri()))
        .containsExactly(
            new TextEdit(new Range(new Position(2, 2), new Position(2, 8)), "explore"));

    editor.change(file, 2, HAND.replace("search", "explore"));
    lenses = lenses(file);
    assertThat(lenses.get(0).getCommand().getTitle()).isEqualTo("solves: proved");
    assertThat(lenses.get(1).getCommand().getTitle()).startsWith("shortest: fails");
    // A sprint that may be too long is no problem.
    editor.awaitProblems(file);
    click(lenses.get(0).getCommand());
    assertThat(editor.messages.poll(60, SECONDS)).contains("It is proved that `Hand`", "On line 3");
  }

  @Test
  void aHalfTypedStrategyKeepsItsLine() throws Exception {
    var file = editor.open(folder.resolve("half.mouse"), "rule a =\nstrategy Half { search by");
    assertThat(lenses(file))
        .map(lens -> lens.getRange().getStart().getLine() + " " + lens.getCommand().getTitle())
        .containsExactly("1 no verdict while the file has errors");
  }

  @Test
  void verdictsFollowAnImport() throws Exception {
    var base = editor.open(folder.resolve("base.mouse"), "rule mine = rightHand");
    var file =
        editor.open(
            folder.resolve("user.mouse"),
            "import \"base.mouse\" strategy User { search by mine until at goal }");
    assertThat(lenses(file).get(0).getCommand().getTitle()).startsWith("solves: fails");
    editor.refreshes.drainPermits();
    editor.change(base, 2, "contour c = flood to goal rule mine = lowest c");
    assertThat(editor.refreshes.tryAcquire(60, SECONDS)).isTrue();
    assertThat(lenses(file).get(0).getCommand().getTitle()).isEqualTo("solves: proved");
  }

  @Test
  void aCommandWithoutItsArgumentsIsRefused() {
    assertThatThrownBy(() -> click(new Command("", "mouse.showVerdict")))
        .hasMessageContaining("URI STRATEGY CLAIM");
  }

  private static List<? extends CodeLens> lenses(TextDocumentIdentifier file) throws Exception {
    return await(editor.server.getTextDocumentService().codeLens(new CodeLensParams(file)));
  }

  private static void click(Command command) throws Exception {
    var params = new ExecuteCommandParams(command.getCommand(), command.getArguments());
    await(editor.server.getWorkspaceService().executeCommand(params));
  }
}
