package org.micromouse.dsl.ui.wizard;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Resources;
import org.micromouse.dsl.ui.builder.MouseNature;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Creates a Micromouse project with the example strategies and mazes. */
public final class ExampleProject {
  private static final String EXAMPLES = "/examples/";
  private static final String FIRST_TO_READ = "centre-split.mouse";

  private ExampleProject() {}

  /** Files that the project's folder has already are kept. Returns the example to open. */
  public static IFile create(IProjectDescription description, IProgressMonitor monitor)
      throws CoreException {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    IProject project = workspace.getRoot().getProject(description.getName());
    ICoreRunnable creation =
        progress -> {
          URI place = description.getLocationURI();
          Path folder =
              place != null
                  ? Path.of(place)
                  : Locations.of(workspace.getRoot()).resolve(project.getName());
          boolean wasProject =
              Files.exists(folder.resolve(IProjectDescription.DESCRIPTION_FILE_NAME));
          project.create(description, null);
          project.open(null);
          // Another encoding would garble the files of a project that was there before.
          if (!wasProject) {
            project.setDefaultCharset(StandardCharsets.UTF_8.name(), null);
          }
          copyExamples(project);
          MouseNature.addTo(project);
        };
    workspace.run(creation, monitor);
    return project.getFile(FIRST_TO_READ);
  }

  private static void copyExamples(IProject project) throws CoreException {
    Bundle bundle = FrameworkUtil.getBundle(ExampleProject.class);
    for (URL entry : Collections.list(bundle.findEntries(EXAMPLES, "*.*", true))) {
      IFile file = project.getFile(entry.getPath().substring(EXAMPLES.length()));
      if (!Files.exists(Locations.of(file), LinkOption.NOFOLLOW_LINKS)) {
        try (InputStream content = entry.openStream()) {
          Resources.write(file, content.readAllBytes());
        } catch (IOException e) {
          throw new CoreException(
              Status.error("The example " + file.getName() + " is damaged.", e));
        }
      }
    }
  }
}
