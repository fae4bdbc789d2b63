package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.io.Writer;

/** A line that shows how many mazes are done, and is wiped at the end. */
final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 30;

  private final PrintWriter err;

  private int shownPercent = -1;
  private int shownLength;

  ProgressBar(PrintWriter err) {
    this.err = err;
  }

  static ProgressBar onTerminal(PrintWriter err) {
    return new ProgressBar(Terminal.ERR.isAttached() ? err : new PrintWriter(Writer.nullWriter()));
  }

  void show(int done, int total) {
    int percent = (int) (100L * done / total);
    if (percent != shownPercent) {
      int filled = percent * WIDTH / 100;
      String line =
          "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total;
      err.print("\r" + line);
      err.flush();
      shownPercent = percent;
      shownLength = line.length();
    }
  }

  @Override
  public void close() {
    err.print("\r" + " ".repeat(shownLength) + "\r");
    err.flush();
  }
}
