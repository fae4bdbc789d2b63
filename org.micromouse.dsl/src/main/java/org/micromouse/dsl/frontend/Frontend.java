package org.micromouse.dsl.frontend;

import com.google.inject.Inject;
import com.google.inject.Provider;
import com.google.inject.Singleton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.MouseStandaloneSetup;
import org.micromouse.dsl.checks.ExactChecks;
import org.micromouse.dsl.checks.VerdictCheck;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.limits.SizeCheck;
import org.micromouse.dsl.limits.TotalsCheck;
import org.micromouse.dsl.lowering.Lowering;
import org.micromouse.dsl.model.Element;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.names.DeclarationCheck;
import org.micromouse.dsl.names.Dependencies;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.scoping.ModelLoader;
import org.micromouse.dsl.scoping.MouseScopeProvider;
import org.micromouse.dsl.syntax.SyntaxCheck;

/** Analyses strategy files. Any number of threads may use it at once. */
@Singleton
public final class Frontend {
  public static final String EXTENSION = ".mouse";

  private final Provider<ModelLoader> loaders;
  private final Provider<SyntaxCheck> syntaxChecks;
  private final MouseScopeProvider scopes;

  @Inject
  Frontend(
      Provider<ModelLoader> loaders,
      Provider<SyntaxCheck> syntaxChecks,
      MouseScopeProvider scopes) {
    this.loaders = loaders;
    this.syntaxChecks = syntaxChecks;
    this.scopes = scopes;
  }

  /** The shared one. Editor services take theirs from their own injector, to share its grammar. */
  public static Frontend instance() {
    return Shared.INSTANCE;
  }

  /** Analyses a saved file. */
  public Analysis analyse(Path file, Depth depth) {
    return analyse(file, Sources.DISK, depth, CancelIndicator.NullImpl);
  }

  /**
   * Whatever is wrong, an unreadable file included, becomes a diagnostic.
   *
   * @throws java.util.concurrent.CancellationException if the indicator stops the checks
   */
  public Analysis analyse(Path file, Sources sources, Depth depth, CancelIndicator cancel) {
    return analyse(file, sources, depth, cancel, Map.of());
  }

  /** The same, with other values for the constants that have these ids in the plan. */
  public Analysis analyse(
      Path file,
      Sources sources,
      Depth depth,
      CancelIndicator cancel,
      Map<String, Integer> overrides) {
    Reporter reporter = new Reporter();
    FileSet files = new FileSet(sources, loaders.get(), syntaxChecks.get(), reporter);
    MouseFile model = files.loadMain(file);
    String text = Origins.source(model).text();
    Optional<Plan> plan =
        reporter.hasErrors() ? Optional.empty() : lower(model, files, overrides, reporter);
    List<Verdict> verdicts = List.of();
    if (plan.isPresent() && depth != Depth.NAMES) {
      VerdictCheck proofs = new VerdictCheck(plan.get(), reporter, cancel);
      proofs.confirm(ExactChecks.check(plan.get(), model, reporter, cancel));
      if (!depth.claims().isEmpty() && !reporter.hasErrors()) {
        verdicts = proofs.verdicts(depth.claims());
      }
    }
    return new Analysis(
        file,
        text,
        (XtextResource) model.eResource(),
        within(file, files, reporter.diagnostics()),
        plan,
        verdicts,
        files.imports());
  }

  private Optional<Plan> lower(
      MouseFile model, FileSet files, Map<String, Integer> overrides, Reporter reporter) {
    Dependencies dependencies = new Dependencies(model, scopes, reporter);
    List<Element> inOrder = dependencies.inOrder();
    files.models().forEach(each -> DeclarationCheck.duplicates(each, reporter));
    if (!SizeCheck.fits(inOrder, reporter) || !TotalsCheck.fits(dependencies, reporter)) {
      return Optional.empty();
    }
    Plan plan = new Lowering(model, scopes.fileScope(model), overrides, reporter).lower(inOrder);
    if (reporter.hasErrors()) {
      return Optional.empty();
    }
    DeclarationCheck.unused(model, dependencies, reporter);
    return Optional.of(plan);
  }

  /** Sorts the file's own problems, and shows an import's first error at the line of the import. */
  private static List<Diagnostic> within(Path file, FileSet files, List<Diagnostic> found) {
    List<Diagnostic> shown = new ArrayList<>();
    Set<Origin> faultyImports = new HashSet<>();
    for (Diagnostic diagnostic : found) {
      Origin origin = diagnostic.origin();
      if (origin.file().equals(file)) {
        shown.add(diagnostic);
      } else if (diagnostic.isError()) {
        Origin entry = files.entryTo(origin.file()).orElse(Origin.startOf(file));
        if (faultyImports.add(entry)) {
          String message =
              "in " + origin.file() + ":" + origin.line() + ": " + diagnostic.message();
          shown.add(Diagnostic.of(diagnostic.code(), entry, message, diagnostic.advice()));
        }
      }
    }
    shown.sort(Comparator.comparingInt(diagnostic -> diagnostic.origin().offset()));
    return List.copyOf(shown);
  }

  private static final class Shared {
    static final Frontend INSTANCE =
        new MouseStandaloneSetup().createInjectorAndDoEMFRegistration().getInstance(Frontend.class);
  }

  /** Case does not matter, nor does the {@code .txt} that Notepad appends and Windows hides. */
  public static boolean isStrategyName(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return name.endsWith(EXTENSION) || name.endsWith(EXTENSION + ".txt");
  }
}
