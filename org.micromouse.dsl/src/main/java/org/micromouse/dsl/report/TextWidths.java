package org.micromouse.dsl.report;

import java.util.Collection;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;

/** Lines up names in a terminal, where a Chinese character takes two columns. */
final class TextWidths {
  private TextWidths() {}

  static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - DiagnosticPrinter.width(text)));
  }

  static int widest(Collection<String> texts) {
    return texts.stream().mapToInt(DiagnosticPrinter::width).max().orElse(0);
  }
}
