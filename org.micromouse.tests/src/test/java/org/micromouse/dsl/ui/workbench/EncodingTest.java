package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Resources;

class EncodingTest extends InWorkbench {
  private static final String CHINESE = "rule a = random\r\n// 随机选择\r\n";

  @Test
  void aFileInAnotherEncodingIsConvertedAsTheUserReadsIt() throws Exception {
    convert(CHINESE, "GBK", "// 随机选择");
    convert(CHINESE, "UTF-16", "// 随机选择");
    convert("// größer\nrule a = random\n", "windows-1252", "// größer");
  }

  @Test
  void anOpenFileThatIsNotConvertedIsClosedUnharmed() throws Exception {
    open("a.mouse", "rule a = random");
    var file = project.getFile("a.mouse");
    var content = CHINESE.getBytes(Charset.forName("GBK"));
    Resources.write(file, content);
    Clicks.button(Clicks.dialog("Convert to UTF-8"), "Cancel");
    Ui.eventually(() -> assertThat(Ui.page().getEditorReferences()).isEmpty());
    assertThat(Locations.of(file)).hasBinaryContent(content);
  }

  private void convert(String text, String encoding, String sample) throws Exception {
    var file = project.getFile(encoding + ".mouse");
    Resources.write(file, text.getBytes(Charset.forName(encoding)));
    var first = Ui.get(() -> IDE.openEditor(Ui.page(), file));
    var dialog = Clicks.dialog("Convert to UTF-8");
    Ui.run(
        () -> {
          var table = Ui.controls(dialog, Table.class).get(0);
          table.setSelection(
              Arrays.stream(table.getItems())
                  .filter(item -> item.getText().endsWith(sample))
                  .limit(1)
                  .toArray(TableItem[]::new));
          table.notifyListeners(SWT.Selection, new Event());
        });
    Clicks.button(dialog, "OK");
    Ui.eventually(
        () -> {
          var editor = (ITextEditor) Ui.page().getActiveEditor();
          assertThat(editor).isNotNull().isNotSameAs(first);
          assertThat(document(editor).get()).isEqualTo(text);
        });
    assertThat(Locations.of(file)).hasBinaryContent(text.getBytes(Charset.forName("UTF-8")));
  }
}
