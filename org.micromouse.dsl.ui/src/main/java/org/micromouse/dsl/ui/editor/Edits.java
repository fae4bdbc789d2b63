package org.micromouse.dsl.ui.editor;

import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.RewriteSessionEditProcessor;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.ide.Snapshot;

/** Applies the language's edits to documents. */
final class Edits {
  private Edits() {}

  static TextEdit convert(List<Edit> edits) {
    MultiTextEdit all = new MultiTextEdit();
    edits.forEach(
        edit -> all.addChild(new ReplaceEdit(edit.offset(), edit.length(), edit.replacement())));
    return all;
  }

  /** Makes one step to undo of them; does nothing if the text is no longer the snapshot's. */
  static void apply(List<Edit> edits, Snapshot snapshot, IDocument document) {
    if (edits.isEmpty() || !document.get().equals(snapshot.text())) {
      return;
    }
    IDocumentUndoManager undo = DocumentUndoManagerRegistry.getDocumentUndoManager(document);
    undo.beginCompoundChange();
    try {
      new RewriteSessionEditProcessor(document, convert(edits), TextEdit.NONE).performEdits();
    } catch (BadLocationException impossible) {
      throw new IllegalStateException(impossible);
    } finally {
      undo.endCompoundChange();
    }
  }
}
