package org.micromouse.runtime.backend.serial;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of the protocol, such as {@code $7 MOVE R 3*C869}. */
record Packet(int number, String body) {
  /** The numbers start again from 0 here. */
  static final int NUMBERS = 10_000;

  private static final Pattern SHAPE =
      Pattern.compile("\\$((\\d{1,4}) ([ -~&&[^$*]]+))\\*([0-9A-F]{4})");
  private static final int CRC_POLYNOMIAL = 0x1021;

  /** The packet in a line, whatever stands before or after it; empty if there is no sound one. */
  static Optional<Packet> in(CharSequence line) {
    Matcher parts = SHAPE.matcher(line);
    while (parts.find()) {
      if (checksum(parts.group(1)).equals(parts.group(4))) {
        return Optional.of(new Packet(Integer.parseInt(parts.group(2)), parts.group(3)));
      }
    }
    return Optional.empty();
  }

  String line() {
    String text = number + " " + body;
    return "$" + text + "*" + checksum(text) + "\n";
  }

  /** CRC-16/CCITT-FALSE. */
  static String checksum(String text) {
    int crc = 0xFFFF;
    for (int i = 0; i < text.length(); i++) {
      crc ^= text.charAt(i) << Byte.SIZE;
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        crc = (crc & 0x8000) == 0 ? crc << 1 : crc << 1 ^ CRC_POLYNOMIAL;
      }
    }
    return HexFormat.of().withUpperCase().toHexDigits((short) crc);
  }
}
