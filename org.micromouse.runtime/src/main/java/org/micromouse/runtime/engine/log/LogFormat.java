package org.micromouse.runtime.engine.log;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.micromouse.runtime.grid.Ways;

/** What the writer and the reader of a flight log share. */
public final class LogFormat {
  public static final String MARK = "MLOG";
  public static final int VERSION = 1;
  public static final int DIGITS_IN_LINE = 48;
  public static final HexFormat HEX = HexFormat.of().withUpperCase();

  /** A number takes so many bits a digit, and the next bit says that more digits follow. */
  public static final int BITS = 3;

  public static final int MORE = 1 << BITS;
  public static final int LARGEST_NUMBER = 0xFFFF;

  private LogFormat() {}

  /** What stands before the digits of a line; the numbers count from 0 and wrap. */
  public static String head(int lineNumber) {
    return MARK + VERSION + " " + HEX.toHexDigits((byte) lineNumber) + " ";
  }

  /** Mixed with the checksum of the line before, so that a line fits only into its own log. */
  public static int checksum(String textBeforeStar, int previous) {
    CRC32 crc = new CRC32();
    crc.update(textBeforeStar.getBytes(StandardCharsets.ISO_8859_1));
    return (int) crc.getValue() ^ previous;
  }

  /** Front, right and left as three bits. */
  public static int digitOf(int sides) {
    return (sides & (Ways.FRONT | Ways.RIGHT)) | (sides & Ways.LEFT) >> 1;
  }

  public static int sidesOf(int digit) {
    return (digit & (Ways.FRONT | Ways.RIGHT)) | (digit << 1 & Ways.LEFT);
  }
}
