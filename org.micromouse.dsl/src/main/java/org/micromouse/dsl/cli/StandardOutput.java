package org.micromouse.dsl.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** Ends the process when results cannot be written, which a {@code PrintWriter} would hide. */
final class StandardOutput extends FileOutputStream {
  StandardOutput() {
    super(FileDescriptor.out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException problem) {
      // A reader that has seen enough, such as `head` or mms, is no failure.
      if ("Broken pipe".equals(problem.getMessage())) {
        throw problem;
      }
      System.err.println("Cannot write the results: " + problem.getMessage() + ".");
      Runtime.getRuntime().exit(ExitStatus.BAD_INPUT);
    }
  }
}
