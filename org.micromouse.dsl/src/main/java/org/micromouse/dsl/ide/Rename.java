package org.micromouse.dsl.ide;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.syntax.Token;
import org.micromouse.runtime.maze.AtomicFiles;

/** Renames a declaration and its uses, unless that would change what any name stands for. */
public final class Rename {
  /** The edits to one file, and the text to which they apply. */
  public record Change(Snapshot file, List<Edit> edits) {}

  /** Says why nothing was renamed. */
  public static final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    Refusal(String message) {
      super(message);
    }
  }

  private Rename() {}

  /** The name at an offset, if it can be renamed. */
  public static Occurrence target(Snapshot snapshot, int offset) throws Refusal {
    Occurrence name =
        snapshot
            .occurrenceAt(offset)
            .orElseThrow(() -> new Refusal("There is no declared name here to rename."));
    Symbol symbol = name.symbol();
    if (symbol.file().filter(file -> !file.endsWith(Origin.LIBRARY)).isEmpty()) {
      throw new Refusal(quoted(symbol.name()) + " is " + whose(symbol) + " and keeps its name.");
    }
    return name;
  }

  /** The changes to the declaring file, and to those of the given files that import it. */
  public static List<Change> changes(
      Snapshot snapshot, int offset, String newName, Collection<Path> files) throws Refusal {
    Symbol symbol = target(snapshot, offset).symbol();
    List<Change> changes = new ArrayList<>();
    if (newName.equals(symbol.name())) {
      return changes;
    }
    requireFree(snapshot, symbol, newName);
    for (Path file : files) {
      requireReadable(file, snapshot, symbol);
    }
    for (Snapshot file : Navigation.filesThatSee(symbol, snapshot, files)) {
      if (file.mentions(symbol.name()) || file.mentions(newName)) {
        List<Edit> edits = edits(file, symbol, newName);
        if (!edits.isEmpty()) {
          changes.add(new Change(file, edits));
        }
      }
    }
    return changes;
  }

  /** Refuses a word that is no name, or one that is taken in this file. It reads no other. */
  public static void requireFree(Snapshot file, Symbol renamed, String word) throws Refusal {
    List<Token> tokens = Token.all(word);
    if (tokens.size() != 1 || !tokens.get(0).is(word) || !tokens.get(0).isWord()) {
      throw new Refusal("A name is a letter followed by letters, digits and underscores.");
    } else if (tokens.get(0).isKeyword()) {
      throw new Refusal(quoted(word) + " is a keyword.");
    }
    // Where the old name is used, a parameter would take the new one.
    Symbol holder =
        Navigation.occurrences(file, renamed).stream()
            .flatMap(
                use -> file.symbols().find(renamed.namespace(), word, use.span().offset()).stream())
            .findFirst()
            .or(() -> file.symbols().find(renamed.namespace(), word))
            .orElse(renamed);
    // A file's own name wins over an imported one, which matters only if it uses that one.
    boolean isHarmless =
        holder.isSameAs(renamed)
            || (holder.file().equals(Optional.of(file.file()))
                && Navigation.occurrences(file, renamed).isEmpty());
    if (!isHarmless) {
      throw new Refusal(quoted(word) + " is already " + whose(holder) + ".");
    }
  }

  /** A file that cannot be read would keep the old name, unless it surely does not use it. */
  private static void requireReadable(Path file, Snapshot start, Symbol symbol) throws Refusal {
    try {
      start.sources().read(file);
    } catch (IOException problem) {
      if (Files.isRegularFile(file) && mayUse(file, symbol)) {
        throw new Refusal(
            (file.getFileName() + " may use " + quoted(symbol.name()))
                + (", but cannot be read: " + AtomicFiles.reason(problem) + "."));
      }
    }
  }

  /** ASCII reads the same in every code page, and in UTF-16 but for the zero bytes. */
  private static boolean mayUse(Path file, Symbol symbol) {
    try (InputStream bytes = Files.newInputStream(file)) {
      String text = new String(bytes.readNBytes(Limits.FILE_BYTES), ISO_8859_1).replace("\0", "");
      String declaring = String.valueOf(symbol.file().orElseThrow().getFileName());
      return Stream.of("import", declaring, symbol.name())
          .allMatch(word -> text.contains(word) || !CharMatcher.ascii().matchesAllOf(word));
    } catch (IOException unreadable) {
      return true;
    }
  }

  private static List<Edit> edits(Snapshot file, Symbol symbol, String newName) throws Refusal {
    if (!file.analysis().isParsed()) {
      throw new Refusal(
          "Mend the syntax error in " + file.file().getFileName() + " first: it may hide a use.");
    }
    requireFree(file, symbol, newName);
    return Navigation.occurrences(file, symbol).stream()
        .map(each -> new Edit(each.span().offset(), each.span().length(), newName))
        .toList();
  }

  private static String whose(Symbol symbol) {
    String where =
        symbol
            .definition()
            .map(
                name ->
                    name.isInLibrary() ? " of the standard library" : " in " + name.fileAndLine())
            .orElse("");
    return "a " + symbol.noun() + where;
  }

  private static String quoted(String name) {
    return "`" + name + "`";
  }
}
