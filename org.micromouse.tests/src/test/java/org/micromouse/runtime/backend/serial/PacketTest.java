package org.micromouse.runtime.backend.serial;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PacketTest {
  private static final Packet PACKET = new Packet(2, "DROVE 1 100");

  @Test
  void theChecksumHasItsStandardCheckValue() {
    assertThat(Packet.checksum("123456789")).isEqualTo("29B1");
  }

  @Test
  void isFoundAmongChatter() {
    assertThat(Packet.in("boot $1 x*0000 $" + PACKET.line().strip() + "\r")).contains(PACKET);
  }

  @Test
  void noChangedOrLostCharacterGoesUnnoticed() {
    String line = PACKET.line().strip();
    for (int i = 0; i < line.length(); i++) {
      assertThat(Packet.in(new StringBuilder(line).deleteCharAt(i))).isEmpty();
      for (char other = 0; other < 256; other++) {
        var changed = new StringBuilder(line).replace(i, i + 1, String.valueOf(other));
        assertThat(Packet.in(changed).isPresent()).isEqualTo(other == line.charAt(i));
      }
    }
  }
}
