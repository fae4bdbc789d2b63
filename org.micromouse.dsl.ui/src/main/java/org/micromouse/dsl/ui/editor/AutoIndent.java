package org.micromouse.dsl.ui.editor;

import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.text.Keystroke;

/** Indents after Enter, Tab and a closing brace. */
public final class AutoIndent implements IAutoEditStrategy {
  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    if (command.length > 0 || command.text == null) {
      return;
    }
    Snapshot text = LiveFile.snapshotOf(document);
    Keystroke key =
        switch (command.text) {
          case "\n", "\r\n", "\r" ->
              Keystroke.enter(text.source(), text.tokens(), command.offset, command.text);
          case "}" -> Keystroke.closingBrace(text.source(), text.tokens(), command.offset);
          case "\t" -> Keystroke.tab(text.source(), command.offset);
          default -> null;
        };
    if (key != null) {
      command.offset = key.edit().offset();
      command.length = key.edit().length();
      command.text = key.edit().replacement();
      if (key.caret() < command.text.length()) {
        command.caretOffset = command.offset + key.caret();
        command.shiftsCaret = false;
      }
    }
  }
}
