package org.micromouse.testing;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import org.micromouse.dsl.cli.Main;

/** One call of {@code mouse}, in this process. */
public record Cli(int status, String out, String err) {
  public static Cli mouse(Object... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    var words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Cli(status, out.toString(), err.toString());
  }
}
