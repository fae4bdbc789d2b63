package org.micromouse.dsl.ui.workbench.launch;

import com.google.common.base.Throwables;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs JUnit off the UI thread once the workbench is up, writes the verdicts and closes it. */
public final class InsideRunner implements IStartup, TestExecutionListener {
  static final String CLASSES = "workbench.classes";
  static final String SELECTION = "workbench.tests";
  static final String VERDICTS = "workbench.verdicts";

  private final List<Verdict> verdicts = new ArrayList<>();

  @Override
  public void earlyStartup() {
    var thread = new Thread(this::runAndClose, "junit");
    thread.setContextClassLoader(getClass().getClassLoader());
    thread.start();
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (test.isTest() || result.getThrowable().isPresent()) {
      var failure = result.getThrowable().map(Throwables::getStackTraceAsString).orElse("");
      verdicts.add(new Verdict(name(test.getSource()).orElse(test.getDisplayName()), failure));
    }
  }

  private void runAndClose() {
    try {
      Job.getJobManager().join("earlyStartup", null);
      run();
      Files.writeString(Path.of(System.getProperty(VERDICTS)), new Gson().toJson(verdicts));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    } finally {
      var workbench = PlatformUI.getWorkbench();
      workbench.getDisplay().asyncExec(workbench::close);
    }
  }

  private void run() {
    var selected = Pattern.compile(System.getProperty(SELECTION)).asPredicate();
    PostDiscoveryFilter filter =
        test -> FilterResult.includedIf(name(test.getSource()).filter(selected).isPresent());
    var root = Set.of(Path.of(System.getProperty(CLASSES)));
    var request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClasspathRoots(root))
            .filters(
                ClassNameFilter.includeClassNamePatterns(".*\\.workbench\\..*(Test|Benchmark)"),
                filter)
            .configurationParameter(
                ClassOrderer.DEFAULT_ORDER_PROPERTY_NAME,
                ClassOrderer.OrderAnnotation.class.getName())
            .build();
    LauncherFactory.create().execute(request, this);
  }

  /** Such as {@code BuilderTest.removesStaleOutput}. */
  private static Optional<String> name(Optional<TestSource> source) {
    return source.orElse(null) instanceof MethodSource method
        ? Optional.of(method.getJavaClass().getSimpleName() + "." + method.getMethodName())
        : Optional.empty();
  }
}
