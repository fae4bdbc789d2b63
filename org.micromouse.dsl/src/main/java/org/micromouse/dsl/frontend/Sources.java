package org.micromouse.dsl.frontend;

import java.io.IOException;
import java.nio.file.Path;

/** Where the text of a file comes from. An editor lays its unsaved buffers over the disk. */
@FunctionalInterface
public interface Sources {
  /** The files as they are saved, in UTF-8. */
  Sources DISK = SavedText::read;

  String read(Path file) throws IOException;

  /** These sources, but with another text for one file. */
  default Sources with(Path file, String text) {
    Path replaced = file.toAbsolutePath().normalize();
    return path -> path.toAbsolutePath().normalize().equals(replaced) ? text : read(path);
  }
}
