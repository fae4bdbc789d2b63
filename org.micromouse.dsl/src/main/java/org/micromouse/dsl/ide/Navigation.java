package org.micromouse.dsl.ide;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.FilePaths;
import org.micromouse.dsl.scoping.StandardLibrary;
import org.micromouse.dsl.syntax.Token;
import org.micromouse.runtime.maze.AtomicFiles;

/** Finds where a name is declared and where it is used. */
public final class Navigation {
  /** A stretch of the text and where it leads, which may be into the standard library. */
  public record Link(Span from, Origin to) {}

  /** The occurrences of one symbol in one file. */
  public record References(Snapshot file, List<Occurrence> occurrences) {}

  private Navigation() {}

  /** From a name to its declaration, or from the path of an import or a maze to that file. */
  public static Optional<Link> definition(Snapshot snapshot, int offset) {
    for (Token token : snapshot.tokens()) {
      if (token.isString() && Span.of(token).touches(offset)) {
        return FilePaths.resolve(snapshot.file(), token.unquoted())
            .filter(Files::isRegularFile)
            .map(file -> new Link(Span.of(token), Origin.startOf(file)));
      }
    }
    return snapshot
        .occurrenceAt(offset)
        .flatMap(name -> name.symbol().definition().map(to -> new Link(name.span(), to)));
  }

  /** The occurrences, in this file, of the name at an offset. */
  public static List<Occurrence> occurrences(Snapshot snapshot, int offset) {
    return snapshot
        .occurrenceAt(offset)
        .map(name -> occurrences(snapshot, name.symbol()))
        .orElse(List.of());
  }

  /** The declaration and uses of the name at an offset, in this file first and then in others. */
  public static List<References> references(Snapshot snapshot, int offset, Collection<Path> files) {
    List<References> found = new ArrayList<>();
    Symbol symbol = snapshot.occurrenceAt(offset).map(Occurrence::symbol).orElse(null);
    if (symbol != null) {
      for (Snapshot file : filesThatSee(symbol, snapshot, files)) {
        found.add(new References(file, occurrences(file, symbol)));
      }
    }
    found.removeIf(references -> references.occurrences.isEmpty());
    return found;
  }

  /** Puts a read-only copy of the standard library in a folder, for an editor to open. */
  public static Path libraryCopy(Path folder) throws IOException {
    Path copy = folder.resolve(Origin.LIBRARY);
    if (!Files.exists(copy) || !Files.readString(copy).equals(StandardLibrary.text())) {
      copy.toFile().setWritable(true);
      AtomicFiles.write(copy, StandardLibrary.text(), AtomicFiles.Existing.REPLACE);
      copy.toFile().setReadOnly();
    }
    return copy;
  }

  static List<Occurrence> occurrences(Snapshot file, Symbol symbol) {
    if (!file.mentions(symbol.name())) {
      return List.of();
    }
    return file.occurrences().stream().filter(each -> each.symbol().isSameAs(symbol)).toList();
  }

  /** A symbol's own file and those that import it; for the library's symbols, all files. */
  static List<Snapshot> filesThatSee(Symbol symbol, Snapshot start, Collection<Path> files) {
    Set<Path> others = new TreeSet<>();
    files.forEach(file -> others.add(file.toAbsolutePath().normalize()));
    start.analysis().imports().forEach(file -> others.add(file.toAbsolutePath().normalize()));
    symbol.file().ifPresent(others::add);
    others.remove(start.file());
    List<Snapshot> seeing = new ArrayList<>(List.of(start));
    for (Path file : others) {
      start
          .neighbour(file)
          .filter(other -> symbol.file().map(other::isOrImports).orElse(true))
          .ifPresent(seeing::add);
    }
    return seeing;
  }
}
