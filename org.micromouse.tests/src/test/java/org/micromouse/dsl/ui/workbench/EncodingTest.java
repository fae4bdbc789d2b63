package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Resources;

class EncodingTest extends InWorkbench {
  private static final byte[] IN_GBK =
      "rule a = random\r\n// 随机选择\r\n".getBytes(Charset.forName("GBK"));

  @Test
  void aFileInAnotherEncodingIsClosedUnharmed() throws Exception {
    var file = project.getFile("a.mouse");
    Resources.write(file, IN_GBK);
    Ui.get(() -> IDE.openEditor(Ui.page(), file));
    assertClosedUnharmed(file);
  }

  @Test
  void soIsOneThatAnotherProgramSavesWhileItIsOpen() throws Exception {
    open("a.mouse", "rule a = random");
    var file = project.getFile("a.mouse");
    Resources.write(file, IN_GBK);
    assertClosedUnharmed(file);
  }

  @Test
  void itIsConvertedFromTheEncodingThatTheUserPicks() throws Exception {
    var file = project.getFile("a.mouse");
    var text = "rule a = random\r\n// 隨機選擇\r\n";
    Resources.write(file, text.getBytes(Charset.forName("Big5")));
    Ui.get(() -> IDE.openEditor(Ui.page(), file));
    var dialog = Clicks.dialog("Not UTF-8");
    Clicks.choose(dialog, "Encoding", "Traditional Chinese (Big5)");
    assertThat(Ui.get(() -> Ui.controls(dialog, Text.class).get(0).getText()))
        .startsWith("// 隨機選擇");
    Clicks.button(dialog, "Convert");
    Ui.eventually(
        () ->
            assertThat(document((ITextEditor) Ui.page().getActiveEditor()).get()).isEqualTo(text));
    assertThat(Locations.of(file)).hasBinaryContent(text.getBytes(StandardCharsets.UTF_8));
    assertThat(file.getHistory(null)).hasSize(1);
  }

  private static void assertClosedUnharmed(IFile file) throws InterruptedException {
    var dialog = Clicks.dialog("Not UTF-8");
    Parts.awaitText(dialog, "a.mouse", "line 2 is not UTF-8");
    Clicks.button(dialog, "Cancel");
    Ui.eventually(() -> assertThat(dialog.isDisposed()).isTrue());
    Ui.eventually(() -> assertThat(Ui.page().getEditorReferences()).isEmpty());
    assertThat(Locations.of(file)).hasBinaryContent(IN_GBK);
  }
}
