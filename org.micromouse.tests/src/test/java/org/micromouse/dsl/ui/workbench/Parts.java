package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPart;
import org.micromouse.dsl.ui.Remembered;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.drawing.MazeCanvas;

/** What the plugin's views and editors show. */
final class Parts {
  /** A fork at the start: north is a dead end, east leads to the goal. */
  static final String FORK =
      """
      +---+---+---+
      |   |     G |
      +   +   +---+
      | S         |
      +---+---+---+
      """;

  private Parts() {}

  /** Opens a view afresh, so that it remembers nothing of another test. */
  static Composite freshView(String id) {
    return Ui.get(
        () -> {
          Stream.of(Remembered.values()).forEach(choice -> choice.set(""));
          return reopenedView(id);
        });
  }

  /** Closes a view and opens it again, as a restart would. */
  static Composite reopenedView(String id) {
    return Ui.get(
        () -> {
          Ui.page().hideView(Ui.page().findViewReference(id));
          return root(Widgets.showView(id, IViewPart.class));
        });
  }

  /** Call it on the UI thread. */
  static Composite root(IWorkbenchPart part) {
    return part.getSite().getService(Composite.class);
  }

  static MazeCanvas canvas(Control root) {
    return Ui.get(() -> Ui.controls(root, MazeCanvas.class).get(0));
  }

  /** Waits until the labels, texts and messages of a part say these things. */
  static void awaitText(Control root, String... expected) throws InterruptedException {
    Ui.eventually(() -> assertThat(text(root)).contains(expected));
  }

  static String text(Control root) {
    return Stream.of(
            Ui.controls(root, Label.class).stream().map(Label::getText),
            Ui.controls(root, StyledText.class).stream().map(StyledText::getText),
            Ui.controls(root, MazeCanvas.class).stream().map(MazeCanvas::message))
        .flatMap(texts -> texts)
        .collect(Collectors.joining("\n"));
  }

  /** Each row of a view's table, with bars between its cells. Call it on the UI thread. */
  static List<String> rows(Control root) {
    return rowsOf(Ui.controls(root, Table.class).get(0));
  }

  static List<String> rowsOf(Table table) {
    return Arrays.stream(table.getItems())
        .map(
            item ->
                IntStream.range(0, table.getColumnCount())
                    .mapToObj(item::getText)
                    .collect(Collectors.joining("|")))
        .toList();
  }

  static void openRow(Control root, int row) {
    Ui.run(
        () -> {
          var table = Ui.controls(root, Table.class).get(0);
          table.select(row);
          var event = new Event();
          event.item = table.getItem(row);
          table.notifyListeners(SWT.DefaultSelection, event);
        });
  }

  /** The colour on the screen at a point of a maze. Call it on the UI thread. */
  static RGB colourAt(MazeCanvas canvas, double x, double y) {
    var viewport = canvas.viewport().orElseThrow();
    var point = canvas.toDisplay(viewport.pixelX(x), viewport.pixelY(y));
    var pixel = new Image(Ui.display(), 1, 1);
    var screen = new GC(Ui.display());
    screen.copyArea(pixel, point.x, point.y);
    screen.dispose();
    var data = pixel.getImageData();
    pixel.dispose();
    return data.palette.getRGB(data.getPixel(0, 0));
  }
}
