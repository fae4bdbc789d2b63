package org.micromouse.dsl.ui.drawing;

import com.google.common.math.IntMath;
import java.io.ByteArrayOutputStream;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Resource;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.micromouse.dsl.ui.FileSaver;
import org.micromouse.dsl.ui.run.MazeChoice;
import org.micromouse.runtime.grid.Layout;

/** Saves a picture of a maze for a handout: on white, and fine enough to print. */
public final class PictureFile {
  private static final int PITCH = 36;
  private static final int LONGER_SIDE_PIXELS = 1800;

  private PictureFile() {}

  /** Asks for a name, which it offers beside another file. */
  public static void saveAs(Shell shell, Path beside, Layout layout, Consumer<Pen> picture) {
    Path folder = beside.resolveSibling("");
    // Among the mazes, each run on all of them would report the picture as passed over.
    Path suggestion =
        folder.endsWith(MazeChoice.FOLDER) ? folder.resolveSibling(beside.getFileName()) : beside;
    FileSaver.export(shell, suggestion, "png", "picture", png(shell.getDisplay(), layout, picture));
  }

  private static byte[] png(Display display, Layout layout, Consumer<Pen> picture) {
    int border = Viewport.RULER + Viewport.MARGIN;
    Rectangle area =
        new Rectangle(0, 0, layout.width() * PITCH + border, layout.height() * PITCH + border);
    int scale =
        IntMath.divide(LONGER_SIDE_PIXELS, Math.max(area.width, area.height), RoundingMode.UP);
    Image image = new Image(display, area.width * scale, area.height * scale);
    GC gc = new GC(image);
    Transform enlarged = new Transform(display, scale, 0, 0, scale, 0, 0);
    try {
      gc.setBackground(Ink.FLOOR.onPaper());
      gc.fillRectangle(image.getBounds());
      gc.setTransform(enlarged);
      Pen pen = new Pen(gc, Ink::onPaper, Viewport.fit(layout, area));
      pen.rulers();
      picture.accept(pen);
      ImageLoader file = new ImageLoader();
      file.data = new ImageData[] {image.getImageData()};
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      file.save(bytes, SWT.IMAGE_PNG);
      return bytes.toByteArray();
    } finally {
      List.of(enlarged, gc, image).forEach(Resource::dispose);
    }
  }
}
