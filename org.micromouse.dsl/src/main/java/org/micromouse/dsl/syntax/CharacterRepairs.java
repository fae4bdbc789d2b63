package org.micromouse.dsl.syntax;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.plan.Origin;

/**
 * Explains and repairs mistakes in single characters: those of a Chinese keyboard or a word
 * processor, habits from other languages, and quotes or comments that never end.
 */
final class CharacterRepairs {
  /** Comments, drawings and strings come first, since any character may stand in them. */
  private static final Pattern SUSPECT =
      Pattern.compile(
          "(?<comment>[/／]{2}|#)[^\\r\\n]*"
              + "|(?<block>/\\*)(?s:.*?)(?:(?<blockEnd>\\*/)|\\z)"
              + "|(?<drawing>```)(?s:.*?)(?:(?<drawingEnd>```)|\\z)"
              + "|\"[^\"\\r\\n]*\""
              + "|(?<quote>[\"“”„＂][^\"“”＂\\r\\n]*[\"“”＂]|['‘’][^'‘’\\r\\n]*['‘’])"
              + "|(?<open>\"[^\\r\\n]*)"
              + "|(?<single>[;；、。【】《》\\uff01-\\uff5e\\p{Cf}\\p{Cc}\\p{Z}&&[^ \\t\\r\\n\\f\\u00a0\\u3000\\ufeff]])");

  private static final String IDEOGRAPHIC = "、。【】《》";
  private static final String THEIR_PLAIN_FORMS = ",.{}<>";

  private final SourceText source;
  private final SyntaxErrors errors;
  private final StringBuilder mended;

  /** An invisible character may stand inside a word, which blanking it would cut in two. */
  private boolean hasInvisible;

  CharacterRepairs(SourceText source, SyntaxErrors errors) {
    this.source = source;
    this.errors = errors;
    this.mended = new StringBuilder(source.text());
  }

  /** The text with each mistake repaired; empty if the text after one cannot be trusted. */
  Optional<String> mend() {
    Matcher found = SUSPECT.matcher(source.text());
    while (found.find()) {
      int start = found.start();
      if (found.group("block") != null && found.group("blockEnd") == null) {
        return neverEnds(start, "/*", "this comment is never closed", "end it with `*/`");
      } else if (found.group("drawing") != null && found.group("drawingEnd") == null) {
        return neverEnds(
            start, "```", "this drawing is never closed", "end it with three backquotes");
      } else if (found.group("open") != null) {
        unclosedString(start, found.group());
        return Optional.empty();
      } else if (found.group("comment") != null) {
        comment(start, found.group("comment"), found.end());
      } else if (found.group("quote") != null) {
        quote(start);
        quote(found.end() - 1);
      } else if (found.group("single") != null) {
        single(start, found.group());
      }
    }
    return hasInvisible ? Optional.empty() : Optional.of(mended.toString());
  }

  private Optional<String> neverEnds(int start, String mark, String message, String advice) {
    errors.add(
        Diagnostic.of(Code.SYNTAX, source.origin(start, start + mark.length()), message, advice));
    return Optional.empty();
  }

  private void unclosedString(int start, String restOfLine) {
    int end = start + CharMatcher.anyOf(" \t{").trimTrailingFrom(restOfLine).length();
    String message = "this text has no closing `\"` on its line";
    errors.add(
        message,
        Diagnostic.of(Code.SYNTAX, source.origin(start, end), message, ""),
        "Insert `\"`",
        new Edit(end, 0, "\""));
  }

  private void comment(int start, String mark, int end) {
    if (mark.equals("#")) {
      note(start, mark, "//", "a comment begins with `//`, not `#`", "Change to `//`");
    } else if (!mark.equals("//")) {
      fullWidth(start, mark, "//");
    }
    mended.replace(start, end, " ".repeat(end - start));
  }

  private void quote(int offset) {
    String mark = source.text().substring(offset, offset + 1);
    if (!mark.equals("\"")) {
      note(
          offset,
          mark,
          "\"",
          "a text stands between plain double quotes, as in `\"this\"`",
          "Change to `\"`");
      mended.setCharAt(offset, '"');
    }
  }

  private void single(int start, String found) {
    char c = found.charAt(0);
    String plain = "";
    if (c == ';') {
      note(start, found, plain, "lines need no `;` at their end", "Remove `;`");
    } else if (IDEOGRAPHIC.indexOf(c) >= 0) {
      plain = String.valueOf(THEIR_PLAIN_FORMS.charAt(IDEOGRAPHIC.indexOf(c)));
      fullWidth(start, found, plain);
    } else if (c >= '\uff01' && c <= '\uff5e') {
      plain = Normalizer.normalize(found, Normalizer.Form.NFKC).replace(";", "");
      fullWidth(start, found, plain);
    } else {
      hasInvisible = true;
      String message =
          c == 0
              ? "this file holds zero bytes, as UTF-16 does; save it as UTF-8"
              : String.format(
                  Locale.ROOT,
                  "there is an invisible character here, U+%04X",
                  found.codePointAt(0));
      note(
          start,
          found,
          Character.isSpaceChar(c) ? " " : "",
          message,
          "Remove the invisible character");
    }
    mended.replace(
        start, start + found.length(), plain.isEmpty() ? " ".repeat(found.length()) : plain);
  }

  private void fullWidth(int start, String found, String plain) {
    errors.add(
        Code.FULL_WIDTH.id(),
        Diagnostic.of(
            Code.FULL_WIDTH,
            source.origin(start, start + found.length()),
            "`"
                + found
                + "` is a full-width character; "
                + (plain.isEmpty() ? "leave it out" : "the language needs `" + plain + "`"),
            "switch the keyboard to English (half-width) outside names and comments"),
        "Change to half-width",
        new Edit(start, found.length(), plain));
  }

  private void note(int start, String found, String plain, String message, String fixTitle) {
    Origin origin = source.origin(start, start + found.length());
    errors.add(
        message,
        Diagnostic.of(Code.SYNTAX, origin, message, ""),
        fixTitle,
        new Edit(start, found.length(), plain));
  }
}
