package org.micromouse.dsl.ui.builder;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.services.CheckService;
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
    Output output = new Output(getProject());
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
    }
    // An import may lead into any other project.
    return getProject().getWorkspace().getRoot().getProjects();
  }

  @Override
  protected void clean(IProgressMonitor monitor) throws CoreException {
    built.clear();
    Markers.clearBuildMarkers(getProject());
    new Output(getProject()).remove(sources());
  }

  /** The latest saved comes first, since the user waits for that one. */
  private List<IFile> sources() throws CoreException {
    List<IFile> sources = Resources.strategiesIn(getProject());
    sources.sort(Comparator.comparingLong(IFile::getLocalTimeStamp).reversed());
    return sources;
  }

  private boolean isUpToDate(IFile source, BuildSettings settings, Output output)
      throws CoreException {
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
    Analysis analysis = CheckService.check(Locations.of(source), inputs, cancel);
    if (cancel.isCanceled()) {
      throw new CancellationException();
    }
    Markers.clearBuildMarkers(source);
    for (Diagnostic diagnostic : analysis.diagnostics()) {
      Markers.add(source, diagnostic);
    }
    output.generate(source, analysis, settings);
    built.put(
        source, new Built(inputs, settings, source.getModificationStamp(), output.stamps(source)));
  }
}
