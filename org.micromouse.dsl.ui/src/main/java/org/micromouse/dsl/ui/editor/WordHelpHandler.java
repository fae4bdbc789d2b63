package org.micromouse.dsl.ui.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.Occurrence;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.Symbol;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.syntax.Token;
import org.micromouse.dsl.ui.help.Manual;
import org.micromouse.dsl.ui.help.ManualView;

/** F1 in a strategy: opens the manual at the problem or else the word at the caret. */
public final class WordHelpHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    EditorRequest request = EditorRequest.of(event);
    request.run(
        "Finding help", monitor -> address(request.snapshot(), request.caret()), ManualView::show);
    return null;
  }

  private static String address(Snapshot text, int caret) {
    return text.problems().stream()
        .filter(problem -> Span.of(problem.origin()).touches(caret))
        .findFirst()
        .map(problem -> Manual.addressOfDiagnostic(problem.code().id()))
        .orElseGet(() -> Manual.addressOfWord(words(text, caret)));
  }

  /** The manual knows the library's names; of the user's own it knows only the kind. */
  private static List<String> words(Snapshot text, int caret) {
    Optional<Symbol> symbol = text.occurrenceAt(caret).map(Occurrence::symbol);
    if (symbol.isPresent()) {
      String kind = symbol.get().style() == Style.CONSTANT ? "const" : symbol.get().style().word();
      return symbol.get().file().isPresent() ? List.of(kind) : List.of(symbol.get().name(), kind);
    }
    return text.tokens().stream()
        .filter(token -> token.isWord() && Span.of(token).touches(caret))
        .map(Token::text)
        .toList();
  }
}
