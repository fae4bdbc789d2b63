package org.micromouse.dsl.diagnostic;

import java.io.PrintWriter;
import java.util.List;
import org.micromouse.dsl.plan.Origin;

/** Shows the problems of one text to a person: the place, the cause, an excerpt and the advice. */
public final class DiagnosticPrinter {
  /** The chars shown on either side of a problem's start. */
  private static final int REACH = 100;

  private static final String TAB = "    ";
  private static final String CUT = "...";

  private DiagnosticPrinter() {}

  /** Prints diagnostics whose origins lie in the text, with an empty line after each. */
  public static void print(List<Diagnostic> diagnostics, String text, PrintWriter out) {
    if (diagnostics.isEmpty()) {
      return;
    }
    SourceText source = new SourceText(diagnostics.get(0).origin().file(), text);
    for (Diagnostic diagnostic : diagnostics) {
      out.println(headline(diagnostic));
      if (!text.isEmpty()) {
        excerpt(source, diagnostic.origin(), out);
      }
      String label = "  help: ";
      for (String line : (diagnostic.advice() + command(diagnostic.code())).lines().toList()) {
        out.println((label + line).stripTrailing());
        label = " ".repeat(label.length());
      }
      out.println();
    }
  }

  /** Such as {@code a.mouse:3:7: error: ... [no-way]}, the form that editors can follow. */
  public static String headline(Diagnostic diagnostic) {
    Origin origin = diagnostic.origin();
    Code code = diagnostic.code();
    String place = origin.file() + ":" + origin.line() + ":" + origin.column();
    return place
        + ": "
        + code.severity().word()
        + ": "
        + diagnostic.message()
        + " ["
        + code.id()
        + "]";
  }

  /** How to go on from a terminal. An editor offers a click instead. */
  private static String command(Code code) {
    if (code == Code.FAILS_ON_MAZE) {
      return "\nto replay it, save it with `mouse check --save-mazes DIR` and give it to `mouse run`";
    }
    return code == Code.UNDECIDED ? "\n`mouse prove --effort 20` searches longer" : "";
  }

  private static void excerpt(SourceText source, Origin origin, PrintWriter out) {
    String text = source.text();
    int start = origin.offset();
    int from = Math.max(source.lineStart(start), start - REACH);
    int to = Math.min(source.lineEnd(start), start + REACH);
    int end = Math.min(origin.end(), to);
    String before =
        (from > source.lineStart(start) ? CUT : "") + shown(text.substring(from, start));
    String marked = shown(text.substring(start, end));
    String after = shown(text.substring(end, to)) + (to < source.lineEnd(start) ? CUT : "");
    String number = "  " + origin.line();
    out.println((number + " | " + before + marked + after).stripTrailing());
    out.println(
        " ".repeat(number.length())
            + " | "
            + " ".repeat(width(before))
            + "^".repeat(Math.max(1, width(marked.stripTrailing()))));
  }

  /** The text without tabs or control characters, which a terminal would act on. */
  private static String shown(String text) {
    return text.replace("\t", TAB).replace("\ufeff", "").replaceAll("\\p{Cc}", "?");
  }

  /** The terminal columns that a text takes. */
  public static int width(String text) {
    return text.codePoints().map(DiagnosticPrinter::width).sum();
  }

  private static int width(int c) {
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    boolean isWide =
        (c >= 0x2e80 && c <= 0xa4cf) // Han, kana and their punctuation
            || (c >= 0xac00 && c <= 0xd7a3) // Hangul
            || (c >= 0xff01 && c <= 0xff60) // full-width forms
            || (c >= 0x1f300 && c <= 0x3fffd); // emoji and rare Han
    return isWide ? 2 : 1;
  }
}
