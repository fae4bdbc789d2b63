package org.micromouse.dsl.ui.workbench;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.function.Executable;

/** The way from a test's thread to the UI thread. */
final class Ui {
  private static final Duration PATIENCE =
      Duration.ofSeconds(Long.getLong("workbench.patience", 60));

  private Ui() {}

  static Display display() {
    return PlatformUI.getWorkbench().getDisplay();
  }

  static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  }

  /** Computes a value on the UI thread. */
  static <T> T get(Callable<T> work) {
    var result = new ArrayList<T>();
    run(() -> result.add(work.call()));
    return result.get(0);
  }

  /** Works on the UI thread, and throws here what went wrong there. */
  static void run(Executable work) {
    var thrown = new Throwable[1];
    display()
        .syncExec(
            () -> {
              try {
                work.execute();
              } catch (Throwable e) {
                thrown[0] = e;
              }
            });
    if (thrown[0] != null) {
      throw new AssertionError(thrown[0].getMessage(), thrown[0]);
    }
  }

  /** Repeats assertions on the UI thread until they hold. */
  static void eventually(Executable assertions) throws InterruptedException {
    var deadline = Instant.now().plus(PATIENCE);
    while (true) {
      try {
        run(assertions);
        return;
      } catch (AssertionError notYet) {
        if (Instant.now().isAfter(deadline)) {
          throw notYet;
        }
        Thread.sleep(20);
      }
    }
  }

  /** Runs a command as its menu item or key would. */
  static void command(String id) {
    run(
        () ->
            page().getWorkbenchWindow().getService(IHandlerService.class).executeCommand(id, null));
  }

  /** The controls of a type at or below a root, in creation order. Call it on the UI thread. */
  static <T> List<T> controls(Control root, Class<T> type) {
    var found = new ArrayList<T>();
    if (type.isInstance(root)) {
      found.add(type.cast(root));
    }
    if (root instanceof Composite parent) {
      for (var child : parent.getChildren()) {
        found.addAll(controls(child, type));
      }
    }
    return found;
  }

  /** Saves a picture of the screen beside the workspace. */
  static void screenshot(String name) {
    var workspace = ResourcesPlugin.getWorkspace().getRoot().getLocation().toFile().toPath();
    Path file = workspace.resolveSibling(name + ".png");
    run(
        () -> {
          var image =
              new Image(display(), display().getBounds().width, display().getBounds().height);
          var screen = new GC(display());
          screen.copyArea(image, 0, 0);
          screen.dispose();
          var loader = new ImageLoader();
          loader.data = new ImageData[] {image.getImageData()};
          image.dispose();
          loader.save(file.toString(), SWT.IMAGE_PNG);
        });
  }
}
