package org.micromouse.dsl.ui;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filesystem.IFileStore;
import org.micromouse.dsl.frontend.Sources;

/** Each file as its editor has it, saved or not, and else as it is on disk. For any thread. */
public final class OpenBuffers implements Sources {
  @Override
  public String read(Path file) throws IOException {
    Optional<ITextFileBuffer> buffer = bufferOf(file);
    return buffer.isPresent() ? buffer.get().getDocument().get() : DISK.read(file);
  }

  /** The buffer of a file that is open, inside the workspace or not. */
  public static Optional<ITextFileBuffer> bufferOf(Path file) {
    Optional<Path> wanted = Optional.of(file.toAbsolutePath().normalize());
    ITextFileBufferManager manager = FileBuffers.getTextFileBufferManager();
    return Stream.concat(
            Stream.of(manager.getFileBuffers()), Stream.of(manager.getFileStoreFileBuffers()))
        .filter(buffer -> buffer instanceof ITextFileBuffer && pathOf(buffer).equals(wanted))
        .map(ITextFileBuffer.class::cast)
        .findFirst();
  }

  /** Where a buffer's file is on disk. */
  public static Optional<Path> pathOf(IFileBuffer buffer) {
    IFileStore store = buffer.getFileStore();
    URI uri = store == null ? null : store.toURI();
    return uri != null && "file".equals(uri.getScheme())
        ? Optional.of(Path.of(uri))
        : Optional.empty();
  }
}
