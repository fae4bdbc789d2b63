package org.micromouse.dsl.ui.builder;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.compiler.Target;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Resources;

/**
 * Builds each strategy file whose text, imports, settings or output have changed. It compares those
 * itself rather than follow deltas, so a build that gave way to a save resumes where it stopped.
 */
public final class StrategyBuilder extends IncrementalProjectBuilder {
  static final String ID = Plugin.ID + ".builder";

  private record Built(
      Inputs inputs, BuildSettings settings, long stamp, List<Long> outputStamps) {}

  private final Map<IFile, Built> built = new HashMap<>();

  @Override
  protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor)
      throws CoreException {
    List<IFile> sources = sources();
    built.keySet().retainAll(new HashSet<>(sources));
    BuildSettings settings = BuildSettings.of(getProject());
    SubMonitor progress = SubMonitor.convert(monitor, "Checking strategies", sources.size());
    CancelIndicator cancel = () -> progress.isCanceled() || isInterrupted();
    Output output = Output.of(getProject());
    try {
      output.keepOnly(sources);
      for (IFile source : sources) {
        progress.split(1).subTask(source.getName());
        if (!isUpToDate(source, settings, output)) {
          build(source, settings, output, cancel);
        }
      }
    } catch (CancellationException interrupted) {
      throw new OperationCanceledException();
    } finally {
      output.save();
    }
    // An import may lead into any other project.
    return getProject().getWorkspace().getRoot().getProjects();
  }

  @Override
  protected void clean(IProgressMonitor monitor) throws CoreException {
    built.clear();
    Markers.clearBuildMarkers(getProject());
    Output output = Output.of(getProject());
    output.keepOnly(List.of());
    output.save();
  }

  /** The latest saved comes first, since the user waits for that one. */
  private List<IFile> sources() throws CoreException {
    List<IFile> sources = Resources.strategiesIn(getProject());
    sources.sort(Comparator.comparingLong(IFile::getLocalTimeStamp).reversed());
    return sources;
  }

  private boolean isUpToDate(IFile source, BuildSettings settings, Output output) {
    Built last = built.get(source);
    return last != null
        && last.stamp == source.getModificationStamp()
        && last.settings.equals(settings)
        && last.outputStamps.equals(output.stamps(source))
        && last.inputs.areUnchanged();
  }

  private void build(IFile source, BuildSettings settings, Output output, CancelIndicator cancel)
      throws CoreException {
    Inputs inputs = new Inputs();
    Analysis analysis =
        Frontend.instance().analyse(Locations.of(source), inputs, Depth.RUNS, cancel);
    if (cancel.isCanceled()) {
      throw new CancellationException();
    }
    Markers.clearBuildMarkers(source);
    for (Diagnostic diagnostic : analysis.diagnostics()) {
      Markers.add(source, diagnostic);
    }
    if (!analysis.hasErrors()) {
      Plan plan = analysis.plan().orElseThrow();
      Origin top = Origin.startOf(plan.file());
      for (String obstacle : output.replace(source, generate(source, plan, settings))) {
        Markers.add(source, Markers.OUTPUT, IMarker.SEVERITY_WARNING, top, obstacle);
      }
    }
    built.put(
        source, new Built(inputs, settings, source.getModificationStamp(), output.stamps(source)));
  }

  private static List<GeneratedFile> generate(IFile source, Plan plan, BuildSettings settings)
      throws CoreException {
    List<GeneratedFile> files = new ArrayList<>();
    if (plan.ownStrategies().isEmpty()) {
      return files;
    }
    for (Target target : settings.targets()) {
      try {
        files.addAll(target.generate(plan, plan.ownStrategies(), settings.options()));
      } catch (GeneratorException refusal) {
        String message = String.valueOf(refusal.getMessage());
        Markers.add(source, Markers.OUTPUT, IMarker.SEVERITY_WARNING, refusal.origin(), message);
      }
    }
    return files;
  }
}
