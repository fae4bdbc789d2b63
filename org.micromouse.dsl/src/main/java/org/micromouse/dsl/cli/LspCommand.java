package org.micromouse.dsl.cli;

import java.util.concurrent.Callable;
import org.micromouse.dsl.lsp.MouseLanguageServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code mouse lsp}. */
@Command(
    name = "lsp",
    description = "Serves an editor by the Language Server Protocol, on standard input and output.")
final class LspCommand implements Callable<Integer> {
  @SuppressWarnings("UnusedVariable")
  @Option(names = "--stdio", description = "Changes nothing; some editors pass it.")
  private boolean stdio;

  @Override
  public Integer call() {
    return MouseLanguageServer.serve(System.in, System.out) ? ExitStatus.OK : ExitStatus.FAILED;
  }
}
