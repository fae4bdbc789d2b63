package org.micromouse.dsl.ui.builder;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Status;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.services.GenerateService;
import org.micromouse.dsl.services.OutputFolder;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.services.SourceException;
import org.micromouse.dsl.services.TargetException;
import org.micromouse.dsl.services.WriteException;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;

/**
 * A project's {@code src-gen}, where {@code a/b.mouse} has the folder {@code a/b}. It tells the
 * workspace of the changes that {@link OutputFolder} makes on disk.
 */
final class Output {
  static final String FOLDER = Plugin.OUTPUT_FOLDER;

  private final IFolder folder;
  private final Path location;
  private final OutputFolder files;

  Output(IProject project) throws CoreException {
    folder = project.getFolder(FOLDER);
    location = Locations.of(folder);
    try {
      files = OutputFolder.open(location);
    } catch (WriteException problem) {
      throw new CoreException(Status.error(problem.reason()));
    }
  }

  /** Generates a source's code, and marks the source with each reason for code that is missing. */
  void generate(IFile source, Analysis analysis, BuildSettings settings) throws CoreException {
    try {
      for (ServiceException problem :
          GenerateService.build(
              analysis, settings.targets(), settings.options(), files, subfolder(source))) {
        Origin origin =
            problem instanceof TargetException refusal
                ? refusal.origin()
                : Origin.startOf(analysis.file());
        Markers.add(source, Markers.OUTPUT, IMarker.SEVERITY_WARNING, origin, message(problem));
      }
    } catch (SourceException errors) {
      // The errors have their own markers, and the last good code stays.
    }
    refresh();
  }

  /** Removes the code of all other sources that were once in the project. */
  void keepOnly(List<IFile> sources) throws CoreException {
    try {
      files.prune(sources.stream().map(Locations::of).toList());
    } catch (WriteException problem) {
      Plugin.log().warn(problem.reason());
    }
    refresh();
  }

  void remove(List<IFile> sources) throws CoreException {
    try {
      files.remove(sources.stream().map(Locations::of).toList());
    } catch (WriteException problem) {
      throw new CoreException(Status.error(problem.reason()));
    } finally {
      refresh();
    }
  }

  /** Changes whenever a file in the source's folder does, be it generated or in the way. */
  List<Long> stamps(IFile source) throws CoreException {
    List<Long> stamps = new ArrayList<>();
    IFolder subfolder = folder.getFolder(subfolder(source));
    if (subfolder.exists()) {
      subfolder.accept(
          proxy -> {
            stamps.add(proxy.getModificationStamp());
            return true;
          },
          IResource.NONE);
    }
    return stamps;
  }

  private static String subfolder(IFile source) {
    return source.getProjectRelativePath().removeFileExtension().toString();
  }

  private String message(ServiceException problem) {
    boolean conflict = problem instanceof WriteException write && write.isConflict();
    return problem.reason().replace(location.toString(), FOLDER)
        + (conflict ? " It is kept; delete it to generate it anew." : "");
  }

  private void refresh() throws CoreException {
    for (Path changed : files.takeChanges()) {
      IPath path = relative(changed);
      IResource resource = path.isEmpty() ? folder : folder.findMember(path);
      (resource != null ? resource : folder.getFile(path)).refreshLocal(IResource.DEPTH_ZERO, null);
    }
  }

  private IPath relative(Path file) {
    return IPath.fromPath(location.relativize(file));
  }
}
