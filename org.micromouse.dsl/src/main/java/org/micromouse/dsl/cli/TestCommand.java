package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.SourceException;
import org.micromouse.dsl.services.TestService;
import org.micromouse.dsl.testing.JunitReport;
import org.micromouse.dsl.testing.JunitReport.Suite;
import org.micromouse.dsl.testing.TestResult;
import org.micromouse.dsl.testing.TestResult.Failure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse test}. */
@Command(name = "test", description = "Runs the test blocks of strategy files.")
final class TestCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private StrategyFiles files;

  @Option(names = "--junit", paramLabel = "FILE", description = "Also write JUnit XML to FILE.")
  private @Nullable Path junit;

  @Mixin private OutputFiles output;

  @Override
  public Integer call() {
    List<Suite> suites = new ArrayList<>();
    int status = ExitStatus.OK;
    for (Path file : files.paths()) {
      Analysis analysis = CheckService.load(file, Sources.DISK, CancelIndicator.NullImpl);
      Suite suite = run(analysis);
      if (analysis.hasErrors() || !suite.results().isEmpty()) {
        suites.add(suite);
      }
      boolean passed = suite.results().stream().allMatch(TestResult::passed);
      status = Math.max(status, passed ? ExitStatus.of(analysis) : ExitStatus.FAILED);
    }
    spec.commandLine().getOut().println(summary(suites) + files.passedOver().inSummary() + ".");
    if (junit != null) {
      output.renew(junit, JunitReport.text(suites), JunitReport.BEGINNING);
    }
    return status;
  }

  private Suite run(Analysis analysis) {
    StringWriter problems = new StringWriter();
    DiagnosticPrinter.print(analysis.diagnostics(), analysis.text(), new PrintWriter(problems));
    spec.commandLine().getErr().append(problems.toString()).flush();
    List<TestResult> results;
    try {
      results = TestService.run(analysis, CancelIndicator.NullImpl);
    } catch (SourceException errors) {
      return new Suite(analysis.file(), List.of(), problems.toString());
    }
    TestService.warnings(results).forEach(spec.commandLine().getErr()::println);
    spec.commandLine().getErr().flush();
    PrintWriter out = spec.commandLine().getOut();
    for (TestResult result : results) {
      String place = analysis.file() + ":" + result.test().origin().line();
      out.println((result.passed() ? "ok    " : "FAIL  ") + place + "  " + result.test().title());
      for (Failure failure : result.failures()) {
        out.println("  " + failure.headline());
        failure.detail().lines().forEach(line -> out.println("    " + line));
      }
    }
    out.flush();
    return new Suite(analysis.file(), results, "");
  }

  private static String summary(List<Suite> suites) {
    if (suites.isEmpty()) {
      return "No test blocks found";
    }
    List<TestResult> all = suites.stream().flatMap(suite -> suite.results().stream()).toList();
    long passed = all.stream().filter(TestResult::passed).count();
    int broken = (int) suites.stream().filter(suite -> !suite.errors().isEmpty()).count();
    return Wording.count(all.size(), "test")
        + (": " + passed + " passed, " + (all.size() - passed) + " failed")
        + (broken == 0 ? "" : "; " + Wording.count(broken, "file") + " not run because of errors");
  }
}
