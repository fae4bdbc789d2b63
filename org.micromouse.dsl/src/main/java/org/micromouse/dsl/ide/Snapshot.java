package org.micromouse.dsl.ide;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ide.text.TextStructure;
import org.micromouse.dsl.scoping.FilePaths;
import org.micromouse.dsl.syntax.Token;

/**
 * One version of a file's text, which every service starts from. It works things out when first
 * asked, on any thread. Take a new one when the text or an imported file changes.
 */
public final class Snapshot {
  private final SourceText source;
  private final Sources sources;
  private final Supplier<List<Token>> tokens = Suppliers.memoize(() -> Token.all(text()));
  private final Supplier<VisibleSymbols> symbols =
      Suppliers.memoize(() -> new VisibleSymbols(this));
  private final Supplier<List<Occurrence>> occurrences =
      Suppliers.memoize(() -> Occurrence.all(this));
  private volatile @Nullable Analysis analysis;
  private volatile @Nullable List<Diagnostic> problems;

  public Snapshot(Path file, String text, Sources others) {
    this.source = new SourceText(file.toAbsolutePath().normalize(), text);
    this.sources = others.with(file, text);
  }

  public Path file() {
    return source.file();
  }

  public String text() {
    return source.text();
  }

  public SourceText source() {
    return source;
  }

  public List<Token> tokens() {
    return tokens.get();
  }

  /** Finds the file's problems, just as {@code mouse check} does. */
  public Analysis check(Depth depth, CancelIndicator cancel) {
    Analysis found = EditorLanguage.get(Frontend.class).analyse(file(), sources, depth, cancel);
    if (analysis == null) {
      analysis = found;
    }
    if (depth != Depth.NAMES) {
      problems = found.diagnostics();
    }
    return found;
  }

  /** An analysis of any depth. */
  public Analysis analysis() {
    Analysis known = analysis;
    return known != null ? known : check(Depth.NAMES, CancelIndicator.NullImpl);
  }

  /** The problems found so far, which include those of the exact checks. */
  public List<Diagnostic> problems() {
    List<Diagnostic> known = problems;
    return known != null ? known : check(Depth.EXACT, CancelIndicator.NullImpl).diagnostics();
  }

  /** The problems that a selection touches, or if there are none, those that begin on its line. */
  public List<Diagnostic> problemsNear(Span selection) {
    List<Diagnostic> all = problems();
    List<Diagnostic> touched =
        all.stream().filter(problem -> Span.of(problem.origin()).touches(selection)).toList();
    int line = source.lineIndex(selection.offset()) + 1;
    return touched.isEmpty()
        ? all.stream().filter(problem -> problem.origin().line() == line).toList()
        : touched;
  }

  public VisibleSymbols symbols() {
    return symbols.get();
  }

  /** Every name that is declared or used, in the order of the text. */
  public List<Occurrence> occurrences() {
    return occurrences.get();
  }

  public Optional<Occurrence> occurrenceAt(int offset) {
    return occurrences().stream().filter(each -> each.span().touches(offset)).findFirst();
  }

  /** Another file, if it can be read. */
  Optional<Snapshot> neighbour(Path file) {
    try {
      return Optional.of(new Snapshot(file, sources.read(file), sources));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  boolean isOrImports(Path other) {
    return file().equals(other)
        || new TextStructure(tokens())
            .declarations().stream()
                .flatMap(part -> part.importedPath().stream())
                .anyMatch(path -> FilePaths.resolve(file(), path).equals(Optional.of(other)));
  }

  boolean mentions(String word) {
    return tokens().stream().anyMatch(token -> token.is(word));
  }

  Sources sources() {
    return sources;
  }
}
