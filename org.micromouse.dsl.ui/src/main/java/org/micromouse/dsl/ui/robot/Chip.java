package org.micromouse.dsl.ui.robot;

import org.micromouse.dsl.generator.c.FlashEstimate;
import org.micromouse.dsl.generator.c.RamUse;

/** The microcontrollers that mice are commonly built on, with their RAM and flash in bytes. */
enum Chip {
  ATMEGA328P("ATmega328P (Arduino Uno, Nano)", 2048, 32 * 1024),
  ATMEGA32U4("ATmega32U4 (Arduino Leonardo, Micro)", 2560, 32 * 1024),
  ATMEGA4809("ATmega4809 (Arduino Nano Every)", 6 * 1024, 48 * 1024),
  ATMEGA2560("ATmega2560 (Arduino Mega)", 8 * 1024, 256 * 1024),
  STM32F103("STM32F103C8", 20 * 1024, 64 * 1024),
  STM32F411("STM32F411", 128 * 1024, 512 * 1024),
  RP2040("RP2040 (Raspberry Pi Pico)", 264 * 1024, 2048 * 1024);

  private final String title;
  private final int ram;
  private final int flash;

  Chip(String title, int ram, int flash) {
    this.title = title;
    this.ram = ram;
    this.flash = flash;
  }

  String title() {
    return title;
  }

  int ram() {
    return ram;
  }

  /** How a strategy's RAM, which is counted for an AVR, fits this chip. */
  String fit(String what, RamUse use) {
    int left = ram - use.total();
    return (what + " needs " + use.inWords() + " of the chip's " + ram + ". ")
        + (left < 0 ? "It does not fit." : "That leaves " + left + " for your own code.")
        + (name().startsWith("ATMEGA")
            ? ""
            : " A 32-bit chip needs somewhat more than this count.");
  }

  /** The estimate for an ATmega328P, beside this chip's flash. */
  String fit(FlashEstimate estimate) {
    return estimate.inWords() + " This chip has " + flash + ", less any bootloader.";
  }
}
