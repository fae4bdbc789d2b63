package org.micromouse.dsl.ui.builder;

import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Plugin;

/** Opens the Micromouse page of the selected project, or else of the editor's. */
public final class SettingsHandler extends AbstractHandler {
  private static final String PAGE = Plugin.ID + ".settings";

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Shell shell = HandlerUtil.getActiveShell(event);
    Stream.of(
            HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(),
            HandlerUtil.getActiveEditorInput(event))
        .map(chosen -> Adapters.adapt(chosen, IResource.class))
        .filter(Objects::nonNull)
        .map(IResource::getProject)
        .filter(IProject::isOpen)
        .findFirst()
        .ifPresentOrElse(
            project ->
                PreferencesUtil.createPropertyDialogOn(shell, project, PAGE, null, null).open(),
            () ->
                MessageDialog.openInformation(
                    shell, "Project Settings", "Select an open project first."));
    return null;
  }
}
