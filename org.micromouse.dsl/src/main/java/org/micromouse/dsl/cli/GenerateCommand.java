package org.micromouse.dsl.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compiler.Target;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.c.CGenerator;
import org.micromouse.dsl.generator.c.RamUse;
import org.micromouse.dsl.generator.java.JavaText;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.StrategyPlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse generate}. */
@Command(name = "generate", description = "Writes a file's strategies as Java or C.")
final class GenerateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private StrategyFile file;

  @Option(names = "--target", required = true, paramLabel = "java|c", description = "The language.")
  private Target target;

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write.")
  private Path folder;

  @Option(
      names = "--main",
      paramLabel = "mms",
      description = "Makes a stand-alone algorithm for the mms simulator.")
  private GeneratorOptions.@Nullable Main main;

  @Option(names = "--package", paramLabel = "NAME", description = "The package of Java classes.")
  private String javaPackage = "";

  @Mixin private OutputFiles output;

  @Override
  public Integer call() {
    checkPackage();
    List<GeneratedFile> files = generate();
    // Every file is looked at first, so that a refusal leaves the folder as it was.
    for (GeneratedFile generated : files) {
      output.requireRenewable(folder.resolve(generated.path()), generated.beginning());
    }
    for (GeneratedFile generated : files) {
      Path path = folder.resolve(generated.path());
      output.renew(path, generated.text(), generated.beginning());
      spec.commandLine().getOut().println(path);
    }
    if (target == Target.C && main == null) {
      file.strategies().forEach(this::tellRam);
    }
    return ExitStatus.OK;
  }

  private void checkPackage() {
    if (javaPackage.isEmpty()) {
      return;
    }
    if (target != Target.JAVA) {
      throw CommandFailure.badInput("--package is for --target java only.");
    }
    if (!JavaText.isPackageName(javaPackage)) {
      throw CommandFailure.badInput("'" + javaPackage + "' cannot be the name of a Java package.");
    }
  }

  private void tellRam(StrategyPlan strategy) {
    RamUse ram = CGenerator.ramUse(file.plan(), strategy);
    spec.commandLine().getErr().println(strategy.name() + " needs " + ram.inWords() + ".");
  }

  private List<GeneratedFile> generate() {
    GeneratorOptions options = new GeneratorOptions(Optional.ofNullable(main), javaPackage);
    try {
      return target.generate(file.plan(), file.strategies(), options);
    } catch (GeneratorException problem) {
      Origin at = problem.origin();
      throw new CommandFailure(
          ExitStatus.FAILED,
          at.file() + ":" + at.line() + ":" + at.column() + ": error: " + problem.getMessage());
    }
  }
}
