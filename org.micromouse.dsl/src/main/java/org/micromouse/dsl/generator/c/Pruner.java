package org.micromouse.dsl.generator.c;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts C text down to what its public functions use.
 *
 * <p>Blank lines divide the text into paragraphs. One that defines static names, types or macros
 * stays only if another that stays names one of them. Lines under {@code #if USES(name)} stay only
 * if that name does, so the upkeep of a counter or a table comes and goes with its readers.
 */
final class Pruner {
  private static final String SECTION = "/* ----";
  private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\n{2,}(?=\\S)");
  private static final Pattern CONDITION = Pattern.compile("#if USES\\((\\w+)\\)");
  private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");
  private static final Pattern ENUM_CONSTANT = Pattern.compile("\\b[A-Z]\\w*");
  private static final Pattern DEFINED_NAME =
      Pattern.compile(
          "(?m)^(?:#define |static [\\w *]+[ *](?=\\w+(?: =|[;(\\[]))|typedef \\w+ (?:\\(\\*)?|} )(\\w+)");

  private final Set<String> used = new HashSet<>();
  private final String text;

  private record Paragraph(String text, List<String> defines, List<String> words) {
    static Paragraph of(String text) {
      String code = CText.withoutComments(text).strip();
      List<String> defines =
          code.startsWith("enum ")
              ? ENUM_CONSTANT.matcher(code).results().map(MatchResult::group).toList()
              : DEFINED_NAME.matcher(code).results().map(name -> name.group(1)).toList();
      return new Paragraph(
          text, defines, WORD.matcher(code).results().map(MatchResult::group).toList());
    }
  }

  Pruner(String whole) {
    Map<String, Paragraph> parsed = new HashMap<>();
    List<Paragraph> paragraphs;
    do {
      paragraphs =
          Arrays.stream(PARAGRAPH_BREAK.split(resolve(whole).strip()))
              .map(paragraph -> parsed.computeIfAbsent(paragraph, Paragraph::of))
              .toList();
    } while (used.addAll(reachedIn(paragraphs)));
    text = join(paragraphs);
  }

  String text() {
    return text;
  }

  boolean keeps(String name) {
    return used.contains(name);
  }

  /** Other text, with its {@code #if USES} lines decided as in this one. */
  String resolve(String conditional) {
    StringBuilder kept = new StringBuilder();
    Deque<Branch> open = new ArrayDeque<>();
    for (String line : conditional.lines().toList()) {
      Matcher condition = CONDITION.matcher(line);
      Branch branch = open.peek();
      if (condition.matches()) {
        open.push(keeps(condition.group(1)) ? Branch.TAKEN : Branch.SKIPPED);
      } else if (branch != null && line.equals("#else")) {
        open.push(open.pop() == Branch.TAKEN ? Branch.SKIPPED : Branch.TAKEN);
      } else if (branch != null && line.equals("#endif")) {
        open.pop();
      } else if (!open.contains(Branch.SKIPPED)) {
        kept.append(line.stripTrailing()).append('\n');
      }
    }
    return kept.toString();
  }

  private enum Branch {
    TAKEN,
    SKIPPED
  }

  private static Set<String> reachedIn(List<Paragraph> paragraphs) {
    Map<String, Paragraph> definitions = new HashMap<>();
    Deque<Paragraph> pending = new ArrayDeque<>();
    for (Paragraph paragraph : paragraphs) {
      paragraph.defines.forEach(name -> definitions.put(name, paragraph));
      if (paragraph.defines.isEmpty()) {
        pending.add(paragraph);
      }
    }
    Set<String> reached = new HashSet<>();
    while (!pending.isEmpty()) {
      for (String word : pending.pop().words) {
        if (definitions.containsKey(word) && reached.add(word)) {
          pending.push(Objects.requireNonNull(definitions.get(word)));
        }
      }
    }
    return reached;
  }

  /** The comment that heads a section goes with the section's last paragraph. */
  private String join(List<Paragraph> paragraphs) {
    List<String> kept = new ArrayList<>();
    String heading = "";
    for (Paragraph paragraph : paragraphs) {
      if (paragraph.words.isEmpty() && paragraph.text.startsWith(SECTION)) {
        heading = paragraph.text + "\n\n";
      } else if (paragraph.defines.isEmpty() || paragraph.defines.stream().anyMatch(this::keeps)) {
        kept.add(heading + paragraph.text);
        heading = "";
      }
    }
    return String.join("\n\n", kept) + "\n";
  }
}
