package org.micromouse.dsl.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.HexFormat;

/** Escapes all but ASCII, so that JSON is UTF-8 and yet shows on a terminal of another charset. */
final class AsciiJsonWriter extends Writer {
  private final Writer out;

  AsciiJsonWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    for (int i = offset; i < offset + length; i++) {
      if (text[i] <= Byte.MAX_VALUE) {
        out.write(text[i]);
      } else {
        out.write("\\u" + HexFormat.of().toHexDigits(text[i]));
      }
    }
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
