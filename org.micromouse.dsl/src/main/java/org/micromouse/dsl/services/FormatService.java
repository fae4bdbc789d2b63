package org.micromouse.dsl.services;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.formatting.Formatter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.runtime.maze.AtomicFiles;

/** Lays out a strategy file. A file that cannot be read or parsed is left as it is. */
public final class FormatService {
  private FormatService() {}

  /** Reads a saved file, with no more checks than formatting needs. */
  public static Analysis load(Path file) {
    return Frontend.instance().analyse(file, Depth.NAMES);
  }

  /** The changes of white space, in order; none if the file is laid out already. */
  public static List<Edit> edits(Analysis analysis) throws SourceException {
    Optional<Diagnostic> obstacle = Formatter.obstacle(analysis);
    if (obstacle.isPresent()) {
      Diagnostic error = obstacle.get();
      throw new SourceException(
          "Not formatted, because of line " + error.origin().line() + ": " + error.message(),
          error);
    }
    return Formatter.edits(analysis);
  }

  /** Applies the edits to the saved file, unless somebody has changed it since it was loaded. */
  public static void save(Analysis analysis, List<Edit> edits) throws WriteException {
    Path file = analysis.file();
    try {
      if (!Sources.DISK.read(file).equals(analysis.text())) {
        throw new IOException("it was changed while it was being formatted");
      }
      AtomicFiles.write(file, Edit.apply(analysis.text(), edits), AtomicFiles.Existing.REPLACE);
    } catch (IOException problem) {
      throw WriteException.failed(file, problem);
    }
  }
}
