package org.micromouse.dsl.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.channels.FileLock;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Ends the process when results cannot be written, which a {@code PrintWriter} would hide. */
final class StandardOutput extends FileOutputStream {
  private final PrintWriter err;

  StandardOutput(PrintWriter err) {
    super(FileDescriptor.out);
    this.err = err;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException problem) {
      // A reader that has seen enough, such as `head` or mms, is no failure.
      if (File.separatorChar == '/' ? isBrokenPipe(problem) : isWindowsPipe()) {
        throw problem;
      }
      err.println("Cannot write the results: " + problem.getMessage() + ".");
      err.flush();
      Runtime.getRuntime().exit(ExitStatus.BAD_INPUT);
    }
  }

  /**
   * Java gives only the system's message, in the user's language, so we break a pipe to compare.
   */
  private static boolean isBrokenPipe(IOException problem) throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (Pipe.SinkChannel sink = pipe.sink()) {
      sink.write(ByteBuffer.allocate(1));
      return false;
    } catch (IOException broken) {
      return Objects.equals(broken.getMessage(), problem.getMessage());
    }
  }

  /** There, Java's own pipes are sockets. A file can be locked, and a pipe cannot. */
  private boolean isWindowsPipe() {
    try {
      FileLock lock = getChannel().tryLock();
      if (lock != null) {
        lock.release();
      }
      return false;
    } catch (IOException noFile) {
      return true;
    }
  }
}
