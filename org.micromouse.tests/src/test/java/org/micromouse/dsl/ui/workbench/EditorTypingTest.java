package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.editor.ContentAssist;

class EditorTypingTest extends InEditor {
  private static final String ID = "org.micromouse.dsl.ui.";

  private void assertColour(String word, String style) throws InterruptedException {
    Ui.eventually(
        () ->
            assertThat(viewer.getTextWidget().getStyleRangeAtOffset(text().lastIndexOf(word)))
                .isNotNull()
                .extracting(range -> range.foreground.getRGB())
                .isEqualTo(JFaceResources.getColorRegistry().getRGB(ID + "syntax." + style)));
  }

  @Test
  void wordsAreColouredByKindAndMeaning() throws Exception {
    edit("a.mouse", "¦\ncontour near = flood to goal\nrule mine = lowest near");
    assertColour("lowest", "keyword");
    assertColour("near", "contour");
    assertColour("goal", "builtin");
    type("/*");
    assertColour("near", "comment");
    type("*/");
    assertColour("mine", "rule");
  }

  @Test
  void aChangeOfThemeColoursRepaints() throws Exception {
    edit("a.mouse", "rule a = random");
    var colours = JFaceResources.getColorRegistry();
    var old = Ui.get(() -> colours.getRGB(ID + "syntax.keyword"));
    Ui.run(() -> colours.put(ID + "syntax.keyword", new RGB(1, 2, 3)));
    assertColour("random", "keyword");
    Ui.run(() -> colours.put(ID + "syntax.keyword", old));
  }

  @Test
  void aTemplatesFieldsAreFilledInWithTab() throws Exception {
    edit("a.mouse", "strategy S {\n  rep¦\n}");
    // An editor's first folds close any list, and they come with its first verdicts.
    awaitVerdicts("no verdict.*");
    Ui.command(ITextEditorActionDefinitionIds.CONTENT_ASSIST_PROPOSALS);
    pick("repeat … times");
    type("3\t");
    assertThat(textWithCaret()).isEqualTo("strategy S {\n  repeat 3 times {\n    ¦\n  }\n}");
  }

  @Test
  void aNameCompletes() throws Exception {
    edit("a.mouse", "rule a = front¦ then (");
    Ui.command(ITextEditorActionDefinitionIds.CONTENT_ASSIST_PROPOSALS);
    pick("frontLeft");
    assertThat(textWithCaret()).isEqualTo("rule a = frontLeft¦ then (");
  }

  @Test
  void enterAfterAWordThatIsTypedOutBeginsANewLine() throws Exception {
    edit("a.mouse", "rule a = prefer le¦");
    type("f");
    Ui.eventually(() -> assertThat(inPopUps(Table.class)).isNotEmpty());
    type("t");
    // The last letter asks for the list again, in the background.
    Thread.sleep(500);
    type("\n");
    assertThat(textWithCaret()).matches("rule a = prefer left\n *¦");
  }

  @Test
  void aLateListFitsTheLettersTypedMeanwhile() throws Exception {
    edit("a.mouse", "rule a = ¦");
    type("rig");
    var late = new ContentAssist().computeCompletionProposals(viewer, "rule a = r".length());
    assertThat(late)
        .extracting(ICompletionProposal::getDisplayString)
        .contains("rightHand")
        .doesNotContain("random");
  }

  @Test
  void enterIndentsAndClosesABlock() throws Exception {
    edit("a.mouse", "strategy S ¦");
    type("{\n");
    assertThat(textWithCaret()).isEqualTo("strategy S {\n  ¦\n}");
    type("\t");
    assertThat(textWithCaret()).isEqualTo("strategy S {\n    ¦\n}");
    type("}");
    assertThat(textWithCaret()).isEqualTo("strategy S {\n}¦\n}");
  }

  @Test
  void formatKeepsTheCaretAndIsOneStepToUndo() throws Exception {
    edit("a.mouse", "rule a=ran¦dom\r\nrule bb=a");
    Ui.command(ID + "format");
    Ui.eventually(
        () -> assertThat(textWithCaret()).isEqualTo("rule a  = ran¦dom\r\nrule bb = a\r\n"));
    Ui.run(() -> viewer.getUndoManager().undo());
    assertThat(text()).isEqualTo("rule a=random\r\nrule bb=a");
  }

  @Test
  void formatSaysWhyItLeavesABrokenFile() throws Exception {
    edit("a.mouse", "rule  a =");
    Ui.command(ID + "format");
    Ui.eventually(
        () ->
            assertThat(Ui.controls(editor.getSite().getShell(), CLabel.class))
                .anyMatch(label -> String.valueOf(label.getText()).startsWith("Not formatted")));
    assertThat(text()).isEqualTo("rule  a =");
  }

  @Test
  void commentsToggle() throws Exception {
    edit("a.mouse", "  go to¦ start\n");
    Ui.command(ID + "toggleComment");
    assertThat(textWithCaret()).isEqualTo("  // go to¦ start\n");
    Ui.command(ID + "toggleComment");
    assertThat(textWithCaret()).isEqualTo("  go to¦ start\n");
  }

  @Test
  void theMatchingBraceIsNotOneInAComment() throws Exception {
    edit("a.mouse", "maze {¦ // }\n }");
    Ui.command("org.eclipse.ui.genericeditor.gotoMatchingBracket");
    assertThat(textWithCaret()).isEqualTo("maze { // }\n ¦}");
  }

  @Test
  void aCollapsedBlockStaysSoThroughAnEditAboveIt() throws Exception {
    edit("a.mouse", "¦\nstrategy S {\n  go to goal\n}\n");
    var folds = ((ProjectionViewer) viewer).getProjectionAnnotationModel();
    Ui.eventually(() -> assertThat(folds.getAnnotationIterator()).toIterable().hasSize(1));
    Ui.run(() -> folds.collapse(folds.getAnnotationIterator().next()));
    Ui.run(() -> document(editor).replace(0, 0, "// a\n// b\n"));
    Ui.eventually(() -> assertThat(folds.getAnnotationIterator()).toIterable().hasSize(2));
    assertThat(Ui.<String>get(viewer.getTextWidget()::getText))
        .contains("strategy S")
        .doesNotContain("go to");
  }
}
