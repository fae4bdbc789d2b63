package org.micromouse.dsl.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** What {@code mouse} has without its commands. */
@Command(
    name = "mouse",
    description = "Checks, runs and compiles micromouse search strategies.",
    mixinStandardHelpOptions = true,
    versionProvider = RootCommand.Version.class,
    scope = ScopeType.INHERIT,
    synopsisSubcommandLabel = "COMMAND")
class RootCommand {
  /** Reads the version that the build wrote into the jar. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"mouse " + RootCommand.class.getPackage().getImplementationVersion()};
    }
  }
}
