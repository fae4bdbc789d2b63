package org.micromouse.dsl.checks.proofs;

/**
 * Why a line does its work, in words for a student.
 *
 * @param needsCounts whether it holds only while {@code visits} and {@code driven} count on
 */
record Reason(String words, boolean needsCounts) {
  static Reason of(String words) {
    return new Reason(words, false);
  }
}
