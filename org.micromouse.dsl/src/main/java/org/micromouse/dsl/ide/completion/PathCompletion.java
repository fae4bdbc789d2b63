package org.micromouse.dsl.ide.completion;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.scoping.FilePaths;
import org.micromouse.dsl.syntax.Token;

/** Completes the path of an import or of a test's maze. Other literals get no proposals. */
final class PathCompletion {
  private PathCompletion() {}

  /** The caret is in the last of the tokens. */
  static Completion in(Snapshot snapshot, List<Token> tokens, int caret) {
    Token string = tokens.get(tokens.size() - 1);
    String keyword = tokens.size() < 2 ? "" : tokens.get(tokens.size() - 2).text();
    boolean isImport = keyword.equals("import");
    if (!string.isString() || !(isImport || keyword.equals("on"))) {
      return new Completion(new Span(caret, 0), List.of());
    }
    String written = snapshot.text().substring(string.start() + 1, caret);
    String folder = written.substring(0, written.lastIndexOf('/') + 1);
    File[] entries =
        FilePaths.resolve(snapshot.file(), folder.isEmpty() ? "." : folder)
            .map(Path::toFile)
            .map(File::listFiles)
            .orElse(new File[0]);
    Arrays.sort(entries);
    List<Proposal> proposals = new ArrayList<>();
    for (File entry : entries) {
      String name = entry.getName();
      boolean fits = entry.isDirectory() || name.endsWith(Frontend.EXTENSION) == isImport;
      if (fits && !name.startsWith(".") && !entry.equals(snapshot.file().toFile())) {
        proposals.add(Proposal.word(entry.isDirectory() ? name + "/" : name, Style.STRING, ""));
      }
    }
    Span typed = Span.between(string.start() + 1 + folder.length(), caret);
    return Completion.matching(snapshot, typed, proposals);
  }
}
