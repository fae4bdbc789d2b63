package org.micromouse.dsl.ui.workbench.launch;

import java.io.IOException;
import java.util.List;

/** An X server. The script xvfb-run waits for ever if the server is ready before it listens. */
record VirtualDisplay(Process server, String name) implements AutoCloseable {
  static VirtualDisplay open() throws IOException {
    var server =
        new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    var number = server.inputReader().readLine();
    if (number == null) {
      throw new IOException("Xvfb did not start");
    }
    return new VirtualDisplay(server, ":" + number);
  }

  ProcessBuilder showing(List<String> command) {
    var builder = new ProcessBuilder(command);
    builder.environment().put("DISPLAY", name);
    builder.environment().remove("WAYLAND_DISPLAY");
    return builder;
  }

  @Override
  public void close() {
    server.destroy();
  }
}
