package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.micromouse.dsl.services.ServiceException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;

/** The {@code mouse} command. */
@Command(
    subcommands = {
      RunCommand.class,
      CheckCommand.class,
      ProveCommand.class,
      TestCommand.class,
      FormatCommand.class,
      CompareCommand.class,
      GenerateCommand.class,
      MazeCommand.class,
      MmsCommand.class,
      DriveCommand.class,
      ReplayCommand.class,
      LspCommand.class,
      IdeCommand.class,
    })
public final class Main extends RootCommand {
  private Main() {}

  public static void main(String[] fromJava) {
    List<String> args = WindowsArguments.orElse(List.of(fromJava));
    StartUp.preload(args);
    Charset errors = Terminal.ERR.charset(System.getProperties());
    PrintWriter err = new PrintWriter(System.err, false, errors);
    System.exit(run(results(args, err), err, args.toArray(String[]::new)));
  }

  /** Runs one command and returns its {@link ExitStatus}. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      return commandLine(args)
          .setOut(withLineFeeds(out))
          .setErr(withLineFeeds(err))
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setExecutionExceptionHandler(Main::report)
          .execute(args);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** Reading every command's options would slow each call, so this has only the one named. */
  private static CommandLine commandLine(String... args) {
    for (Class<?> command : Main.class.getAnnotation(Command.class).subcommands()) {
      if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
        return new CommandLine(new RootCommand()).addSubcommand(command);
      }
    }
    return new CommandLine(
        List.of(args).equals(List.of("--version")) ? new RootCommand() : new Main());
  }

  private static int report(Exception problem, CommandLine command, ParseResult parsed)
      throws Exception {
    if (problem instanceof CommandFailure failure) {
      command.getErr().println(failure.getMessage());
      return failure.status();
    }
    if (problem instanceof ServiceException failure) {
      command.getErr().println(failure.reason());
      return ExitStatus.of(failure);
    }
    throw problem;
  }

  private static PrintWriter results(List<String> args, PrintWriter err) {
    Charset charset = Terminal.OUT.charset(System.getProperties());
    PrintWriter out = new PrintWriter(new StandardOutput(err), false, charset);
    return !charset.equals(StandardCharsets.UTF_8)
            && String.join(" ", args).matches("(?is).* --format[ =]json\\b.*")
        ? new PrintWriter(new AsciiJsonWriter(out))
        : out;
  }

  /** Ends lines as our files do, so that results are the same on every system. */
  private static PrintWriter withLineFeeds(PrintWriter writer) {
    return new PrintWriter(writer) {
      @Override
      public void println() {
        write('\n');
      }
    };
  }
}
