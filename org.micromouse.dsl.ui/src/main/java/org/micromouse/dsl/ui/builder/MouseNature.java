package org.micromouse.dsl.ui.builder;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Plugin;

/** Marks a project whose strategy files the builder looks after. */
public final class MouseNature implements IProjectNature {
  public static final String ID = Plugin.ID + ".nature";

  private @Nullable IProject project;

  public static void addTo(IProject project) throws CoreException {
    if (!project.hasNature(ID)) {
      IProjectDescription description = project.getDescription();
      description.setNatureIds(
          Stream.concat(Stream.of(ID), Arrays.stream(description.getNatureIds()))
              .toArray(String[]::new));
      project.setDescription(description, null);
    }
  }

  /** The same where nothing depends on it but the checks, so that a failure is only logged. */
  public static void tryToAddTo(IProject project) {
    try {
      addTo(project);
    } catch (CoreException problem) {
      Plugin.log().log(problem.getStatus());
    }
  }

  @Override
  public void configure() throws CoreException {
    ICommand builder = getProject().getDescription().newCommand();
    builder.setBuilderName(StrategyBuilder.ID);
    setOwnBuilders(Stream.of(builder));
  }

  @Override
  public void deconfigure() throws CoreException {
    setOwnBuilders(Stream.empty());
    Markers.clearBuildMarkers(getProject());
  }

  @Override
  public IProject getProject() {
    return Objects.requireNonNull(project);
  }

  @Override
  public void setProject(IProject project) {
    this.project = project;
  }

  /** They come first, so that a Java or C builder of the same project sees the new code. */
  private void setOwnBuilders(Stream<ICommand> own) throws CoreException {
    IProjectDescription description = getProject().getDescription();
    Stream<ICommand> others =
        Arrays.stream(description.getBuildSpec())
            .filter(command -> !command.getBuilderName().equals(StrategyBuilder.ID));
    description.setBuildSpec(Stream.concat(own, others).toArray(ICommand[]::new));
    getProject().setDescription(description, null);
  }
}
