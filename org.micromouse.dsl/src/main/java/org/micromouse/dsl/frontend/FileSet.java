package org.micromouse.dsl.frontend;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.resource.XtextResource;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.model.Import;
import org.micromouse.dsl.model.ModelPackage;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.names.Dependencies;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.FilePaths;
import org.micromouse.dsl.scoping.ModelLoader;
import org.micromouse.dsl.syntax.SyntaxCheck;
import org.micromouse.runtime.maze.AtomicFiles;

/** A file and all that it imports, parsed. */
final class FileSet {
  private final Sources sources;
  private final ModelLoader loader;
  private final SyntaxCheck syntax;
  private final Reporter reporter;
  private final Map<URI, MouseFile> models = new LinkedHashMap<>();

  /** For each imported file, the import in the main file that leads to it. */
  private final Map<Path, Origin> entries = new LinkedHashMap<>();

  /** The files whose imports are being read, outermost first. */
  private final List<Path> open = new ArrayList<>();

  FileSet(Sources sources, ModelLoader loader, SyntaxCheck syntax, Reporter reporter) {
    this.sources = sources;
    this.loader = loader;
    this.syntax = syntax;
    this.reporter = reporter;
  }

  MouseFile loadMain(Path file) {
    try {
      return load(file, sources.read(file), null);
    } catch (IOException problem) {
      Origin place =
          problem instanceof SavedText.NotUtf8 bad
              ? new Origin(file, bad.line, bad.column, 0, "")
              : Origin.startOf(file);
      reporter.report(
          Code.UNREADABLE, place, "cannot read this file: " + AtomicFiles.reason(problem), "");
      return load(file, "", null);
    }
  }

  Collection<MouseFile> models() {
    return models.values();
  }

  List<Path> imports() {
    return List.copyOf(entries.keySet());
  }

  /** The import in the main file that leads to a file. */
  Optional<Origin> entryTo(Path file) {
    return Optional.ofNullable(entries.get(file));
  }

  private MouseFile load(Path file, String text, @Nullable Origin entry) {
    SourceText source = new SourceText(file, text);
    URI uri = FilePaths.uri(file);
    MouseFile model = loader.load(uri, source, syntax.isSafeToParse(source, reporter) ? text : "");
    models.put(uri, model);
    if (((XtextResource) model.eResource()).getParseResult().hasSyntaxErrors()) {
      syntax.explain(source, reporter);
    }
    open.add(file);
    for (Import line : EcoreUtil2.typeSelect(model.getElements(), Import.class)) {
      if (line.getPath() != null && !reporter.isFull()) {
        Origin origin = Origins.of(line, ModelPackage.Literals.IMPORT__PATH);
        follow(line.getPath(), origin, entry == null ? origin : entry);
      }
    }
    open.remove(open.size() - 1);
    return model;
  }

  private void follow(String written, Origin origin, Origin entry) {
    Path file = FilePaths.resolve(origin.file(), written).orElse(null);
    if (file == null) {
      reporter.report(Code.MISSING_IMPORT, origin, "no file can have this name", "");
    } else if (models.containsKey(FilePaths.uri(file))) {
      reportAnyCircle(file, origin, entry);
    } else if (models.size() > Limits.IMPORTS) {
      reporter.report(
          Code.LIMIT,
          entry,
          "more than " + Limits.IMPORTS + " files are imported, directly or not",
          "");
    } else {
      entries.putIfAbsent(file, entry);
      try {
        load(file, sources.read(file), entry);
      } catch (IOException problem) {
        MissingImport.report(written, file, origin, problem, reporter);
      }
    }
  }

  private void reportAnyCircle(Path file, Origin origin, Origin entry) {
    URI uri = FilePaths.uri(file);
    List<String> circle =
        open.stream()
            .dropWhile(each -> !FilePaths.uri(each).equals(uri))
            .map(each -> String.valueOf(each.getFileName()))
            .toList();
    if (!circle.isEmpty()) {
      reporter.report(
          Code.CYCLE,
          entry,
          "the imports go in a circle: " + Dependencies.circle(circle),
          "remove the import at "
              + origin.fileAndLine()
              + ", and move what the files share into another");
    }
  }
}
