package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.help.Manual;
import org.micromouse.dsl.ui.help.ManualView;
import org.micromouse.dsl.ui.help.WelcomeView;

class HelpTest extends InEditor {
  @AfterEach
  void closeManual() {
    Ui.run(() -> Ui.page().hideView(Ui.page().findViewReference(ManualView.ID)));
  }

  @Test
  void f1GoesToTheWordTheKindOfNameOrTheProblem() throws Exception {
    edit("a.mouse", "contour c = flood to goal\nrule a = lowest c + visits then nothing");
    awaitHelpAt("lowest", "lowest E, highest E");
    awaitHelpAt("visits", "visits");
    awaitHelpAt("c +", "Contours");
    awaitHelpAt("nothing", "unknown-name");
  }

  @Test
  void theWelcomePageLeadsToBothTutorialsAndThereIsAWayBack() throws Exception {
    var welcome = Parts.freshView(WelcomeView.ID);
    clickLink(welcome, "tutorial");
    awaitLine("Tutorial");
    clickLink(manual(), "中文");
    awaitLine("入门教程");
    Clicks.tool(manual(), "Back");
    awaitLine("Tutorial");
  }

  @Test
  void theHelpMenuShowsTheContentsAndSearches() throws Exception {
    Ui.run(() -> PlatformUI.getWorkbench().getHelpSystem().displayHelp());
    awaitLine("The manual");
    Ui.run(
        () -> {
          var field = Ui.controls(manual(), Text.class).get(0);
          field.setText("bonferroni)");
          field.notifyListeners(SWT.DefaultSelection, new Event());
        });
    clickLink(manual(), "Reading the table");
    Ui.eventually(() -> assertThat(lineAtCaret()).startsWith("Real or noise."));
  }

  @Test
  void everyDiagnosticAndEveryBuiltInWordHasItsPlace() {
    assertThat(Code.values())
        .allSatisfy(
            code -> assertThat(Manual.addressOfDiagnostic(code.id())).as(code.id()).contains("#"));
    assertThat(Builtin.values())
        .allSatisfy(
            word ->
                assertThat(Manual.addressOfWord(List.of(word.word())))
                    .as(word.word())
                    .contains("#"));
  }

  private void awaitHelpAt(String word, String line) throws InterruptedException {
    Ui.run(
        () -> {
          Ui.page().activate(editor);
          viewer.setSelectedRange(text().indexOf(word), 0);
        });
    Ui.command(Plugin.ID + ".help");
    awaitLine(line);
  }

  private static void awaitLine(String line) throws InterruptedException {
    Ui.eventually(() -> assertThat(lineAtCaret()).isEqualTo(line));
  }

  /** The line that a page was opened at, which must be in sight. */
  private static String lineAtCaret() {
    var text = Ui.controls(manual(), StyledText.class).get(0);
    assertThat(text.getLocationAtOffset(text.getCaretOffset()).y).isBetween(0, text.getSize().y);
    return text.getLine(text.getLineAtOffset(text.getCaretOffset()));
  }

  private static Composite manual() {
    return Ui.get(() -> Parts.root(Ui.page().findView(ManualView.ID)));
  }

  private static void clickLink(Composite view, String label) {
    Ui.run(
        () -> {
          var text = Ui.controls(view, StyledText.class).get(0);
          var place = text.getLocationAtOffset(text.getText().indexOf(label) + 1);
          var click = new Event();
          click.button = 1;
          click.x = place.x;
          click.y = place.y + 4;
          text.notifyListeners(SWT.MouseUp, click);
        });
  }
}
