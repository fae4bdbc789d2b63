package org.micromouse.dsl.ui.builder;

import java.io.File;
import java.util.Set;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.wizards.datatransfer.ProjectConfigurator;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.runtime.maze.Folders;
import org.micromouse.runtime.maze.MazeFormatException;

/**
 * Makes a folder with strategy files a Micromouse project when it is opened from the file system.
 */
public final class FolderImport implements ProjectConfigurator {
  @Override
  public Set<File> findConfigurableLocations(File root, IProgressMonitor monitor) {
    try {
      boolean hasStrategies =
          Folders.contents(root.toPath()).stream().anyMatch(Locations::isStrategy);
      return hasStrategies ? Set.of(root) : Set.of();
    } catch (MazeFormatException unreadable) {
      return Set.of();
    }
  }

  /** A class's folder is one project, not one for each student. */
  @Override
  public boolean shouldBeAnEclipseProject(IContainer container, IProgressMonitor monitor) {
    return false;
  }

  @Override
  public Set<IFolder> getFoldersToIgnore(IProject project, IProgressMonitor monitor) {
    return Set.of(project.getFolder(Output.FOLDER));
  }

  @Override
  public boolean canConfigure(IProject project, Set<IPath> ignored, IProgressMonitor monitor) {
    return !findConfigurableLocations(Locations.of(project).toFile(), monitor).isEmpty();
  }

  @Override
  public void configure(IProject project, Set<IPath> ignored, IProgressMonitor monitor) {
    MouseNature.tryToAddTo(project);
    try {
      // Eclipse warns of a project that only inherits its encoding.
      project.setDefaultCharset(project.getDefaultCharset(), monitor);
    } catch (CoreException problem) {
      Plugin.log().log(problem.getStatus());
    }
  }
}
