package org.micromouse.dsl.ui;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.IPath;
import org.micromouse.dsl.frontend.Sources;

/** The text of files as Eclipse's documents hold it, so that offsets fit: no byte-order mark. */
public final class OpenBuffers {
  /** The files as they are saved. */
  public static final Sources SAVED = file -> Sources.DISK.read(file).replaceFirst("^\\uFEFF", "");

  /** The same, but with the unsaved text of open editors. */
  public static final Sources INSTANCE = OpenBuffers::read;

  private OpenBuffers() {}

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
