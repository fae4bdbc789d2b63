package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IViewSite;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Column;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.SortableTable;
import org.micromouse.dsl.ui.builder.Markers;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.dsl.ui.table.DecisionsView;
import org.micromouse.dsl.ui.table.ResultsView;
import org.micromouse.dsl.ui.table.TestsView;

class TableViewsTest extends InWorkbench {
  @AfterEach
  void closeViews() {
    Ui.run(
        () ->
            Stream.of(DecisionsView.ID, TestsView.ID, ResultsView.ID)
                .forEach(id -> Ui.page().hideView(Ui.page().findViewReference(id))));
  }

  @Test
  void decisionsShowTheRuleAtTheCaretForEachQuadrantAndHeading() throws Exception {
    var view = Parts.freshView(DecisionsView.ID);
    var text = "rule split1 = centreSplit\nrule onlyLeft = prefer left\n";
    var editor = open("a.mouse", text);
    Clicks.choose(view, "Rule", "split1");
    var northEast =
        "northeast|left, front, right, back|right, front, left, back|front, right, left, back|front, left, right, back";
    Ui.eventually(() -> assertThat(Parts.rows(view)).hasSize(4).contains(northEast));
    Ui.run(() -> editor.selectAndReveal(text.indexOf("onlyLeft"), 0));
    Ui.eventually(() -> assertThat(Parts.rows(view).get(0)).contains("|left (may be stuck)"));
  }

  @Test
  void decisionsOpenOnTheRuleAtTheCaret() throws Exception {
    var text = "rule first = leftHand\nrule onlyLeft = prefer left\n";
    var editor = open("a.mouse", text);
    Ui.run(() -> editor.selectAndReveal(text.indexOf("onlyLeft"), 0));
    var view = Parts.freshView(DecisionsView.ID);
    Ui.eventually(() -> assertThat(Parts.rows(view)).anyMatch(row -> row.contains("may be stuck")));
  }

  @Test
  void failedTestsAreMarkedAgainOnReturningToTheFileThoughTheViewIsHidden() throws Exception {
    var editor =
        open("a.mouse", "test \"bad\" { rule leftHand offered left, right chooses right }");
    Parts.awaitText(Parts.freshView(TestsView.ID), "0 of 1 test passed");
    Parts.freshView(DecisionsView.ID);
    open("b.mouse", "");
    Ui.run(() -> Ui.page().activate(editor));
    var file = project.getFile("a.mouse");
    Ui.eventually(() -> assertThat(file.findMarkers(Markers.TEST_FAILURE, false, 0)).hasSize(1));
  }

  @Test
  void failedTestsBecomeMarkersUntilTheyPass() throws Exception {
    var text =
        """
        test "good" { rule rightHand offered front, right chooses right }
        test "bad" { rule leftHand offered left, right chooses right }
        """;
    open("a.mouse", text);
    Ui.command(Plugin.ID + ".runTests");
    var view = Ui.get(() -> Parts.root(Ui.page().findView(TestsView.ID)));
    Parts.awaitText(view, "1 of 2 tests passed");
    var file = project.getFile("a.mouse");
    var markers = file.findMarkers(Markers.TEST_FAILURE, false, 0);
    assertThat(markers).hasSize(1);
    assertThat(markers[0].getAttribute(IMarker.LINE_NUMBER)).isEqualTo(2);
    assertThat(Ui.get(() -> Parts.rows(view)))
        .containsExactly("good|passed", "bad|" + markers[0].getAttribute(IMarker.MESSAGE));
    write("a.mouse", text.replace("leftHand", "rightHand"));
    Parts.awaitText(view, "2 of 2 tests passed");
    assertThat(file.findMarkers(Markers.TEST_FAILURE, false, 0)).isEmpty();
  }

  @Test
  void resultsGivePlainMeansTheProofTheCellSizeAndWhatWasAssumed() throws Exception {
    write("mazes/a.txt", "+---+---+---+\n| S         |\n+---+---+---+\n");
    write("mazes/b.txt", Parts.FORK);
    open(
        "a.mouse",
        "strategy Hasty { explore by leftHand until at goal or moves > 1 go to start sprint to goal }");
    Ui.command(Plugin.ID + ".runOnFolder");
    var view = Ui.get(() -> Parts.root(Ui.page().findView(ResultsView.ID)));
    // In a.txt it drives one cell to the centre and one back.
    Parts.awaitText(
        view,
        "Hasty solves 1 of 2 solvable mazes in mazes/ and proves 1; those that it solves take 2.0 search moves",
        "robot middling, 180 mm cells",
        "In 1 maze no goal is marked, so the centre is assumed.");
    assertThat(Ui.get(() -> Parts.rows(view)))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("a.txt|proved shortest|2|"),
            row -> assertThat(row).startsWith("b.txt|no-route|").contains("|no-route at ("));
  }

  @Test
  void resultsCoverAFolderAndTheirRowsOpenInTheMazeView() throws Exception {
    write("mazes/a.txt", "+---+---+\n| S   G |\n+---+---+\n");
    write("mazes/b.txt", Parts.FORK);
    write("mazes/cut.txt", Parts.FORK.substring(0, 40));
    write("mazes/README.md", "No maze.");
    write("mazes/rows.csv", "9;3\n12;6\n");
    write("mazes/page.md", Parts.FORK);
    var mazeView = Parts.freshView(MazeView.ID);
    open("a.mouse", "strategy Left { explore by leftHand until at goal }");
    Ui.command(Plugin.ID + ".runOnFolder");
    var view = Ui.get(() -> Parts.root(Ui.page().findView(ResultsView.ID)));
    Parts.awaitText(view, "Left solves 2 of 2");
    Parts.awaitText(view, "no maze was recognised: rows.csv.");
    Parts.awaitText(mazeView, ".rst, .html): page.md.");
    assertThat(Ui.get(() -> Parts.rows(view)))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("cut.txt|unreadable"),
            row -> assertThat(row).startsWith("a.txt|finished|1|"),
            row -> assertThat(row).startsWith("b.txt|finished|5|"));
    Ui.run(
        () ->
            Ui.controls(view, Table.class)
                .get(0)
                .getColumn(0)
                .notifyListeners(SWT.Selection, new Event()));
    Parts.openRow(view, 1);
    Parts.awaitText(mazeView, "Search: 5 moves");
    write("a.mouse", "strategy Left { explore by nothing until at goal }");
    Parts.awaitText(view, "a.mouse:1:");
    assertThat(Ui.get(() -> Parts.rows(view))).isEmpty();
  }

  /** An item that outlives its row crashes Java when the theme changes. */
  @Test
  void aTableThatShrinksUnderItsCursorLosesNoItem() throws Exception {
    var view = Parts.freshView(TestsView.ID);
    var items = new ArrayList<TableItem>();
    Listener collector =
        event -> {
          if (event.widget instanceof TableItem item) {
            items.add(item);
          }
        };
    var table =
        Ui.get(
            () ->
                new SortableTable<Integer>(
                    view, (IViewSite) Ui.page().findView(TestsView.ID).getSite()));
    var widget = Ui.get(() -> Ui.controls(view, Table.class).get(1));
    Ui.run(
        () -> {
          Ui.display().addListener(SWT.Skin, collector);
          view.layout();
        });
    var random = new Random(1);
    for (int round = 0; round < 20; round++) {
      var rows = IntStream.rangeClosed(0, random.nextInt(300)).boxed().toList();
      Ui.run(
          () -> {
            table.show(List.of(Column.words("Row", String::valueOf)), rows);
            table.setFocus();
            table.select(random.nextInt(rows.size()));
          });
      Thread.sleep(20);
    }
    Ui.run(
        () -> {
          Ui.display().removeListener(SWT.Skin, collector);
          var own =
              items.stream()
                  .filter(item -> item.isDisposed() || item.getParent().equals(widget))
                  .toList();
          assertThat(own)
              .filteredOn(item -> !item.isDisposed())
              .isNotEmpty()
              .allMatch(item -> item.getData("org.eclipse.e4.ui.css.disabled") != null);
          table.clear();
          assertThat(own).allMatch(TableItem::isDisposed);
        });
  }
}
