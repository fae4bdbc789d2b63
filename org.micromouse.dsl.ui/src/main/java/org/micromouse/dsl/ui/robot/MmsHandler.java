package org.micromouse.dsl.ui.robot;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.run.MazeView;

/** Copies the command with which the mms simulator runs the editor's strategy. */
public final class MmsHandler extends AbstractHandler {
  private static final String TITLE = "Run Command for mms";

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
    Optional<Path> chosen = MazeView.strategyFor(event);
    new LatestJob<List<LoadedStrategy>>(
            "Reading the strategy", shell, reason -> MessageDialog.openError(shell, TITLE, reason))
        .start(
            monitor -> {
              Path file =
                  chosen.orElseThrow(() -> new Refusal("Open or select a strategy file first."));
              return LoadService.all(
                  CheckService.load(file, OpenBuffers.SAVED, monitor::isCanceled),
                  Optional.empty(),
                  RobotChoice.AS_WRITTEN);
            },
            strategies -> offer(shell, chosen.orElseThrow(), strategies));
    return null;
  }

  private static void offer(Shell shell, Path file, List<LoadedStrategy> strategies) {
    String command =
        launcher()
            + " mms "
            + quoted(String.valueOf(file.getFileName()))
            + (strategies.size() > 1 ? " --strategy " + strategies.get(0).name() : "");
    String directory = String.valueOf(file.getParent());
    Widgets.copy(command);
    String message =
        "In mms, add a mouse with no build command and this run command, which is now on the clipboard:\n\n"
            + (command + "\n\nIts Directory must be:\n\n" + directory);
    if (MessageDialog.open(
            MessageDialog.INFORMATION,
            shell,
            TITLE,
            message,
            SWT.NONE,
            "Close",
            "Copy the Directory")
        == 1) {
      Widgets.copy(directory);
    }
  }

  /** An Eclipse that {@code mouse ide} did not start can only hope for the command on the PATH. */
  private static String launcher() {
    boolean isWindows = Platform.getOS().equals(Platform.OS_WIN32);
    Path script =
        Path.of(System.getProperty("mouse.home", "")).resolve(isWindows ? "mouse.cmd" : "mouse");
    return (isWindows ? "cmd /c " : "") + quoted(script.toString());
  }

  private static String quoted(String path) {
    return path.contains(" ") ? '"' + path + '"' : path;
  }
}
