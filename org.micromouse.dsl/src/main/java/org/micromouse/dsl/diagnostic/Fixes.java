package org.micromouse.dsl.diagnostic;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.plan.Origin;

/** The quick fixes that many problems share. */
public final class Fixes {
  private Fixes() {}

  public static Fix replace(Origin origin, String replacement) {
    return new Fix(
        "Change to `" + replacement + "`",
        List.of(new Edit(origin.offset(), origin.length(), replacement)));
  }

  public static Fix remove(String title, EObject part) {
    return new Fix(title, List.of(removal(Origins.source(part), Origins.of(part))));
  }

  /** Removes an item of a list that has another before it, and the comma between them. */
  public static Edit removalFromList(List<? extends EObject> items, int index) {
    int start = Origins.of(items.get(index - 1)).end();
    return new Edit(start, Origins.of(items.get(index)).end() - start, "");
  }

  /** Removes a stretch, and its lines if nothing else is on them. */
  public static Edit removal(SourceText source, Origin origin) {
    int start = source.lineStart(origin.offset());
    boolean isAlone =
        source.beginsLine(origin.offset())
            && source.text().substring(origin.end(), source.lineEnd(origin.end())).isBlank();
    if (isAlone) {
      return new Edit(start, source.nextLineStart(origin.end()) - start, "");
    }
    boolean isBetweenSpaces =
        source.text().startsWith(" " + origin.text() + " ", origin.offset() - 1);
    return new Edit(origin.offset(), origin.length() + (isBetweenSpaces ? 1 : 0), "");
  }

  /** Adds a declaration at the end of a file. */
  public static Fix append(String title, SourceText source, String declaration) {
    String text = source.text();
    String lineBreak = source.lineBreak();
    String gap = text.endsWith(lineBreak) ? lineBreak : lineBreak + lineBreak;
    return new Fix(title, List.of(new Edit(text.length(), 0, gap + declaration + lineBreak)));
  }
}
