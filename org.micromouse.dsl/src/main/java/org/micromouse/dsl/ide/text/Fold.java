package org.micromouse.dsl.ide.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.syntax.Token;

/** Lines, counted from 0, that an editor can collapse into the first of them. */
public record Fold(int firstLine, int lastLine, Kind kind) {
  /** What is folded. */
  public enum Kind {
    CODE,
    COMMENT
  }

  /** The folds of a text in order, at most one on a line. */
  public static List<Fold> all(SourceText source, List<Token> tokens) {
    List<Fold> folds = new ArrayList<>();
    addParts(new TextStructure(tokens).declarations(), source, folds);
    addComments(tokens, source, folds);
    folds.removeIf(fold -> fold.firstLine == fold.lastLine);
    folds.sort(Comparator.comparingInt(Fold::firstLine));
    List<Fold> outermost = new ArrayList<>();
    for (Fold fold : folds) {
      if (outermost.isEmpty() || outermost.get(outermost.size() - 1).firstLine < fold.firstLine) {
        outermost.add(fold);
      }
    }
    return outermost;
  }

  private static void addParts(List<TextPart> parts, SourceText source, List<Fold> folds) {
    for (TextPart part : parts) {
      folds.add(over(part.span(), source, Kind.CODE));
      addParts(part.children(), source, folds);
    }
  }

  /** Comments on neighbouring lines of their own fold as one. */
  private static void addComments(List<Token> tokens, SourceText source, List<Fold> folds) {
    for (Token token : tokens) {
      if (token.isComment() && source.beginsLine(token.start())) {
        Fold fold = over(Span.of(token), source, Kind.COMMENT);
        int last = folds.size() - 1;
        if (last >= 0
            && folds.get(last).kind == Kind.COMMENT
            && folds.get(last).lastLine + 1 == fold.firstLine) {
          fold = new Fold(folds.remove(last).firstLine, fold.lastLine, Kind.COMMENT);
        }
        folds.add(fold);
      }
    }
  }

  private static Fold over(Span span, SourceText source, Kind kind) {
    return new Fold(source.lineIndex(span.offset()), source.lineIndex(span.end() - 1), kind);
  }
}
