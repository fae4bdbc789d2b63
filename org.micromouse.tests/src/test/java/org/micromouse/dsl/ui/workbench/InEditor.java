package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.text.source.inlined.AbstractInlinedAnnotation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.texteditor.ITextEditor;

/** Works a strategy editor as a user would. A {@code ¦} in a text is the caret. */
abstract class InEditor extends InWorkbench {
  ITextEditor editor;
  SourceViewer viewer;

  /** Opens a text, and waits until the editor has its commands. */
  void edit(String path, String marked) throws Exception {
    editor = open(path, marked.replace("¦", ""));
    viewer = (SourceViewer) Ui.get(() -> editor.getAdapter(ITextViewer.class));
    Ui.run(() -> viewer.setSelectedRange(Math.max(0, marked.indexOf('¦')), 0));
    Ui.eventually(
        () ->
            assertThat(
                    editor
                        .getSite()
                        .getService(IContextService.class)
                        .getActiveContextIds()
                        .toString())
                .contains("org.micromouse.dsl.ui.editing"));
    // The first verdicts move the lines down, which would close a pop-up.
    if (Pattern.compile("(?m)^strategy \\w").matcher(marked).find()) {
      awaitVerdicts(".+");
    }
  }

  String text() {
    return document(editor).get();
  }

  String textWithCaret() {
    return Ui.get(
        () -> new StringBuilder(text()).insert(viewer.getSelectedRange().x, '¦').toString());
  }

  void type(String keys) {
    for (char key : keys.toCharArray()) {
      Ui.run(
          () -> {
            var event = new Event();
            event.character = key == '\n' ? SWT.CR : key;
            event.keyCode = event.character;
            viewer.getTextWidget().notifyListeners(SWT.KeyDown, event);
          });
    }
  }

  /** The text under each error or warning squiggle. */
  static List<String> squiggles(ITextEditor editor) throws BadLocationException {
    var model = editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
    var texts = new ArrayList<String>();
    for (var annotations = model.getAnnotationIterator(); annotations.hasNext(); ) {
      var annotation = annotations.next();
      if (annotation.getType().matches(".*\\.(error|warning)")) {
        var position = model.getPosition(annotation);
        texts.add(document(editor).get(position.getOffset(), position.getLength()));
      }
    }
    return texts;
  }

  /** The verdicts that the editor has drawn above its strategies. Call it on the UI thread. */
  List<ICodeMining> verdicts() {
    var drawn = new ArrayList<ICodeMining>();
    viewer
        .getAnnotationModel()
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              if (annotation instanceof AbstractInlinedAnnotation
                  && !annotation.isMarkedDeleted()) {
                drawn.addAll(miningsOf(annotation));
              }
            });
    return drawn;
  }

  /** Eclipse has no API that tells what it draws. */
  @SuppressWarnings("unchecked")
  private static List<ICodeMining> miningsOf(Annotation annotation) {
    try {
      var field = annotation.getClass().getDeclaredField("fMinings");
      field.setAccessible(true);
      return (List<ICodeMining>) field.get(annotation);
    } catch (ReflectiveOperationException changed) {
      throw new IllegalStateException(changed);
    }
  }

  void awaitVerdicts(String pattern) throws InterruptedException {
    Ui.eventually(() -> assertThat(verdictLine()).matches(pattern));
  }

  String verdictLine() {
    return verdicts().stream().map(ICodeMining::getLabel).collect(Collectors.joining(", "));
  }

  /** The controls of a type in the pop-ups and dialogs that are showing. */
  static <T> List<T> inPopUps(Class<T> type) {
    return Arrays.stream(Ui.display().getShells())
        .filter(shell -> shell.isVisible() && shell.getParent() != null)
        .flatMap(shell -> Ui.controls(shell, type).stream())
        .toList();
  }

  /** Waits for a list of proposals that holds one, and picks it. */
  void pick(String label) throws InterruptedException {
    Ui.eventually(
        () -> {
          var table = inPopUps(Table.class).get(0);
          var labels =
              Arrays.stream(table.getItems()).map(item -> item.getText().split("  ")[0]).toList();
          assertThat(labels).contains(label);
          table.setSelection(labels.indexOf(label));
          table.notifyListeners(SWT.DefaultSelection, new Event());
        });
  }
}
