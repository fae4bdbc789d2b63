package org.micromouse.dsl.ui.help;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.micromouse.dsl.ide.text.Outline;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.ui.Plugin;
import org.osgi.framework.Bundle;

/**
 * The pages that the build copies into this plugin. An address is a page's name, # and an anchor.
 */
public final class Manual {
  static final String CONTENTS = "README.md#the-manual";
  static final String IDE = "docs/ide.md";

  private static final String LANGUAGE = "docs/language.md";
  private static final String DIAGNOSTICS = "docs/diagnostics.md";
  private static final int MOST_HITS = 60;
  private static final int EXCERPT = 70;
  private static final Supplier<Map<String, Page>> PAGES = Suppliers.memoize(Manual::readAll);

  private Manual() {}

  /** Where a diagnostic's code is explained. */
  public static String addressOfDiagnostic(String code) {
    return mention(DIAGNOSTICS, code).orElse(DIAGNOSTICS);
  }

  /** Where the first of some words of the language is explained that the manual has. */
  public static String addressOfWord(List<String> words) {
    return words.stream()
        .flatMap(
            word ->
                section(word)
                    .or(() -> mention(LANGUAGE, word))
                    .or(() -> mention("docs/motion.md", word))
                    .stream())
        .findFirst()
        .orElse(LANGUAGE);
  }

  static Optional<Page> page(String name) {
    return Optional.ofNullable(PAGES.get().get(name));
  }

  /** The address to which a link on a page leads. */
  static String resolve(Page from, String link) {
    return link.startsWith("#")
        ? from.name() + link
        : URI.create(from.name()).resolve(link).toString();
  }

  /** A page that links to each paragraph with these words. */
  static Page search(String words) {
    Pattern wanted =
        Pattern.compile(Pattern.quote(words), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    List<String> hits = new ArrayList<>();
    for (Page page : PAGES.get().values()) {
      for (int i = 0; i < page.paragraphs().size(); i++) {
        String text = page.paragraphs().get(i).text();
        Matcher found = wanted.matcher(text);
        if (found.find()) {
          String place =
              Stream.of(page.sectionOf(0), page.sectionOf(i))
                  .distinct()
                  .collect(Collectors.joining(" › "));
          String excerpt =
              (found.start() > EXCERPT ? "…" : "")
                  + Ascii.truncate(
                      text.substring(Math.max(0, found.start() - EXCERPT)).strip(),
                      3 * EXCERPT,
                      "…");
          hits.add(
              "| [%s](%s#%d) | %s |".formatted(escaped(place), page.name(), i, escaped(excerpt)));
        }
      }
    }
    String title =
        "# " + Wording.count(hits.size(), "place") + " with “" + escaped(words) + "”\n\n";
    return PageReader.read(
        "search",
        title
            + (hits.isEmpty()
                ? ""
                : "| a | b |\n|---|---|\n"
                    + String.join("\n", hits.subList(0, Math.min(hits.size(), MOST_HITS)))));
  }

  private static String escaped(String text) {
    return text.replaceAll("\\p{Punct}", "\\\\$0");
  }

  /** A keyword that begins a declaration has a section, whose heading may name it in the plural. */
  private static Optional<String> section(String word) {
    if (Stream.of(Outline.Kind.values()).noneMatch(kind -> kind.word().equals(word))) {
      return Optional.empty();
    }
    return page(LANGUAGE).stream()
        .flatMap(page -> page.paragraphs().stream())
        .filter(line -> line.isHeading() && line.anchor().contains(word.replaceFirst("y$", "")))
        .map(heading -> LANGUAGE + "#" + heading.anchor())
        .findFirst();
  }

  /** The word as code: at best in a table's first column, at worst in an example. */
  private static Optional<String> mention(String name, String word) {
    Page page = page(name).orElseThrow();
    String text = page.text();
    Pattern whole = Pattern.compile("(?<![\\w-])" + Pattern.quote(word) + "(?![\\w-])");
    List<Page.Kind> best =
        List.of(
            Page.Kind.TERM,
            Page.Kind.PROSE,
            Page.Kind.ITEM,
            Page.Kind.DETAIL,
            Page.Kind.CODE,
            Page.Kind.HEADING,
            Page.Kind.TITLE);
    return page.marks().stream()
        .filter(
            mark ->
                mark.looks().contains(Page.Look.CODE) && whole.matcher(mark.span().in(text)).find())
        .min(
            Comparator.comparingInt(
                    (Page.Mark mark) ->
                        best.indexOf(page.paragraphs().get(mark.paragraph()).kind()))
                .thenComparing(mark -> !mark.span().in(text).startsWith(word)))
        .map(mark -> name + "#" + mark.paragraph());
  }

  /** The reference comes first, so that it leads in a search. */
  private static Map<String, Page> readAll() {
    Map<String, Page> pages =
        new TreeMap<>(
            Comparator.comparing((String name) -> !name.equals(LANGUAGE))
                .thenComparing(name -> !name.startsWith("docs/"))
                .thenComparing(Comparator.naturalOrder()));
    Bundle bundle = Platform.getBundle(Plugin.ID);
    for (String folder : List.of("/", "/docs")) {
      for (URL entry : Collections.list(bundle.findEntries(folder, "*.md", false))) {
        String name = entry.getPath().substring(1);
        try (InputStream content = entry.openStream()) {
          pages.put(
              name,
              PageReader.read(name, new String(content.readAllBytes(), StandardCharsets.UTF_8)));
        } catch (IOException damaged) {
          throw new UncheckedIOException(damaged);
        }
      }
    }
    return pages;
  }
}
