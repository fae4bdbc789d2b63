package org.micromouse.dsl.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.plan.Origin;

/** Reads a strategy file from the disk. */
public final class SavedText {
  private SavedText() {}

  static String read(Path file) throws IOException {
    if (Files.size(file) > Limits.FILE_BYTES) {
      throw new IOException(
          "it is larger than the limit of " + Limits.format(Limits.FILE_BYTES) + " bytes");
    } else if (!Files.isRegularFile(file)) {
      throw new IOException(
          Files.isDirectory(file) ? "it is a folder" : "it is not an ordinary file");
    }
    return decode(file, Files.readAllBytes(file));
  }

  /** The text of a file's bytes, which must be UTF-8. */
  public static String decode(Path file, byte[] content) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(content);
    try {
      return UTF_8.newDecoder().decode(bytes).toString();
    } catch (CharacterCodingException malformed) {
      // The decoder stops at the byte that it refuses.
      String sound = new String(bytes.array(), 0, bytes.position(), UTF_8);
      throw new NotUtf8(
          new SourceText(file, sound).origin(sound.length(), sound.length()), malformed);
    }
  }

  /** Says where the first byte that is not UTF-8 stands. */
  static final class NotUtf8 extends IOException {
    private static final long serialVersionUID = 1L;

    final int line;
    final int column;

    private NotUtf8(Origin place, CharacterCodingException cause) {
      super(
          "its line "
              + place.line()
              + " is not UTF-8 text; save it as UTF-8 rather than ANSI, GBK or UTF-16",
          cause);
      line = place.line();
      column = place.column();
    }
  }
}
