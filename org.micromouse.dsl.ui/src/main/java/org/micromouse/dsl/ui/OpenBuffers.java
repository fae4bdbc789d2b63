package org.micromouse.dsl.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.frontend.Sources;

/** The text of files as Eclipse's documents hold it, so that offsets fit: no byte-order mark. */
public final class OpenBuffers {
  /** The files as they are saved. */
  public static final Sources SAVED = file -> Sources.DISK.read(file).replaceFirst("^\\uFEFF", "");

  /** The same, but with the unsaved text of open editors. */
  public static final Sources INSTANCE = OpenBuffers::read;

  private OpenBuffers() {}

  /**
   * Analyses a file as its editor has it.
   *
   * @param read receives the file and its imports, on which the result depends
   */
  public static Analysis analyse(Path file, Depth depth, Set<Path> read, IProgressMonitor monitor) {
    Analysis analysis = Frontend.instance().analyse(file, INSTANCE, depth, monitor::isCanceled);
    read.add(file);
    analysis.imports().forEach(imported -> read.add(imported.normalize()));
    return analysis;
  }

  private static String read(Path file) throws IOException {
    IPath location = IPath.fromPath(file.toAbsolutePath().normalize());
    ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
    ITextFileBuffer buffer =
        Locations.inWorkspace(location.toPath())
            .map(inside -> buffers.getTextFileBuffer(inside.getFullPath(), LocationKind.IFILE))
            .orElseGet(
                () ->
                    buffers.getFileStoreTextFileBuffer(
                        EFS.getLocalFileSystem().getStore(location)));
    return buffer != null && buffer.isDirty() ? buffer.getDocument().get() : SAVED.read(file);
  }
}
