package org.micromouse.dsl.ui.editor;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import com.google.common.collect.ImmutableMap;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** What a file that is not UTF-8 says, if it is in one of the encodings that Windows writes. */
record Reading(String encoding, String text) {
  private static final int SAMPLE_LENGTH = 60;

  private static final ImmutableMap<String, String> ENCODINGS =
      ImmutableMap.of(
          "UTF-16", "Unicode",
          "GB18030", "Chinese",
          "Big5", "Traditional Chinese",
          "windows-31j", "Japanese",
          "x-windows-949", "Korean",
          "windows-1252", "Western",
          "windows-1251", "Cyrillic",
          "ISO-8859-2", "Central European");

  /** None for UTF-8. */
  static List<Reading> of(byte[] content) {
    if (Utf8.isWellFormed(content)) {
      return List.of();
    }
    return ENCODINGS.keySet().stream()
        .filter(Charset::isSupported)
        .flatMap(encoding -> in(encoding, content).stream())
        .toList();
  }

  /** Shows a line by which to tell the right reading from the wrong ones. */
  String label() {
    String sample =
        text.lines()
            .filter(line -> !CharMatcher.ascii().matchesAllOf(line))
            .findFirst()
            .or(() -> text.lines().findFirst())
            .orElse("");
    return "%s (%s):   %s"
        .formatted(
            ENCODINGS.get(encoding),
            encoding,
            Ascii.truncate(sample.strip(), SAMPLE_LENGTH, "..."));
  }

  /** A misreading of UTF-16 is full of NULs, and a misreading as UTF-16 has no space. */
  private static Optional<Reading> in(String encoding, byte[] content) {
    try {
      String text =
          Charset.forName(encoding).newDecoder().decode(ByteBuffer.wrap(content)).toString();
      return Optional.of(new Reading(encoding, text))
          .filter(reading -> text.contains(" ") && !text.contains("\0"));
    } catch (CharacterCodingException misfit) {
      return Optional.empty();
    }
  }
}
