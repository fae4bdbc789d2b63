package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.league.LeagueView;
import org.micromouse.dsl.ui.run.SideBySideView;

class LeagueViewTest extends InWorkbench {
  private static final String PHASES = " until at goal go to start sprint to goal }";

  private Composite view;

  /** On the fork, the left hand first tries the dead end; in the corridor all do the same. */
  @BeforeEach
  void writeAClass() throws Exception {
    write("mazes/corridor.txt", "+---+---+\n| S   G |\n+---+---+\n");
    write("mazes/fork.txt", Parts.FORK);
    write("class/ann.mouse", "strategy Left { explore by leftHand" + PHASES);
    write(
        "class/bob.mouse",
        "const weight = 0 contour c = flood to goal with turn weight weight strategy Flood { search by lowest c then prefer left, right, any"
            + PHASES);
    write("class/cat.mouse", "strategy Hand { search by leftHand" + PHASES);
    write("class/dan.mouse", "strategy Broken {");
    write("class/eve.txt", "strategy Misnamed {}");
  }

  @AfterEach
  void closeViews() {
    Ui.run(
        () -> {
          Ui.page()
              .setPartState(
                  Ui.page().findViewReference(LeagueView.ID), IWorkbenchPage.STATE_RESTORED);
          Stream.of(LeagueView.ID, SideBySideView.ID)
              .forEach(id -> Ui.page().hideView(Ui.page().findViewReference(id)));
        });
  }

  @Test
  void aSelectedFolderGivesALeagueWithVerdictsThatCanBeSortedAndCopied() throws Exception {
    compare("compare", project.getFolder("class"));
    Clicks.choose(view, "Measure", "search moves");
    Parts.awaitText(
        view, "Means over 2 mazes", "then by search moves", "without the ending .mouse: eve.txt");
    // Flood drives 1 + 1 and 3 + 3 cells there and back, Left 1 + 1 and 5 + 3.
    assertThat(Ui.get(() -> Parts.rows(view)))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("1|Flood (bob)|proved|fails|2|2|4.0|"),
            row -> assertThat(row).startsWith("2|Left (ann)|proved|fails|2|2|5.0|"),
            row -> assertThat(row).startsWith("2|Hand (cat)|fails|fails|2|2|5.0|"),
            row -> assertThat(row).startsWith("|dan|has errors||"));
    Ui.run(
        () ->
            Ui.controls(view, Table.class)
                .get(0)
                .getColumn(1)
                .notifyListeners(SWT.Selection, new Event()));
    Clicks.tool(Ui.get(view::getShell), "Copy the table");
    assertThat(Clicks.clipboard().lines())
        .map(line -> line.split("\t")[1])
        .containsExactly("Strategy", "Flood (bob)", "Hand (cat)", "Left (ann)", "dan");

    write("class/dan.mouse", "");
    Parts.awaitText(view, "Files have changed");
  }

  @Test
  void aDoubleClickPlaysTwoOnTheMazeWhereTheyDiffer() throws Exception {
    compare("runOnFolder", project.getFile("class/ann.mouse"), project.getFile("class/bob.mouse"));
    Parts.awaitText(view, "Means over 2 mazes");
    Parts.openRow(view, 1);
    var both = Ui.get(() -> Parts.root(Ui.page().findView(SideBySideView.ID)));
    Parts.awaitText(
        both,
        "fork.txt, where they differ most",
        "Left (ann)",
        "Flood (bob)",
        "Search: 8 moves",
        "Search: 6 moves");
    Clicks.slide(both, "Step", 1);
    Parts.awaitText(both, "at (0,1)", "at (1,0)");
  }

  @Test
  void aSweepHasACurveAndTheExportsAreThoseOfTheCommandLine() throws Exception {
    compare("compare", project.getFile("class/bob.mouse"), project.getFile("mazes/fork.txt"));
    sweep("speed=0..2");
    Parts.awaitText(view, "No file has a constant called speed");
    sweep("weight=0..2");
    Ui.eventually(
        () -> {
          assertThat(Parts.rows(view)).hasSize(3).anyMatch(row -> row.contains("weight=2"));
          assertThat(Clicks.find(view, Canvas.class, "APEC score by weight").isVisible()).isTrue();
        });
    assertThat(export("Export for a spreadsheet", "league.csv").lines())
        .hasSize(4)
        .first()
        .asString()
        .startsWith("rank,name,strategy,");
    assertThat(export("Export a web page with charts", "league.html"))
        .contains("<polyline", "weight=2");
  }

  @Test
  void aContestRanksByItsScoreAndSeveralSweepsHaveACurveEach() throws Exception {
    write(
        "class/fay.mouse",
        "const a = 0 const b = 0 strategy Two { explore by lowest a * turn + b * nextX" + PHASES);
    compare("compare", project.getFile("class/fay.mouse"));
    Clicks.choose(view, "Contest", "ukmars");
    Parts.awaitText(view, "score in ukmars");
    sweep("a=0..1, b=0..2");
    Parts.awaitText(view, "Picked on 1 maze: Two");
    Ui.run(
        () -> {
          assertThat(Parts.rows(view)).hasSize(6);
          assertThat(Ui.controls(view, Canvas.class))
              .map(Canvas::getToolTipText)
              .containsExactly("contest score by a", "contest score by b");
        });
  }

  @Test
  void aRowSaysWhyItIsNotShortestAndFilesWithoutFiguresStayLast() throws Exception {
    write("class/league.html", "");
    compare("compare", project.getFolder("class"));
    Parts.awaitText(view, "Passed over 1 file ");
    Ui.run(
        () ->
            assertThat(Ui.controls(view, Table.class).get(0).getColumns())
                .extracting(TableColumn::getText)
                .containsSequence("Proved", "APEC score", "Won", "Lost", "Gap", "Search moves"));
    Ui.run(
        () -> {
          var table = Ui.controls(view, Table.class).get(0);
          for (int click = 0; click < 2; click++) {
            table.getColumn(6).notifyListeners(SWT.Selection, new Event());
            assertThat(Parts.rows(view)).last().asString().startsWith("|dan|");
          }
          table.setSelection(2);
          table.notifyListeners(SWT.Selection, new Event());
        });
    Parts.awaitText(view, "'Flood' sprints");
  }

  @Test
  void theFoldersAreKeptOverARestart() throws Exception {
    compare("compare", project.getFolder("class"));
    Parts.awaitText(view, "Means over 2 mazes");
    view = Parts.reopenedView(LeagueView.ID);
    Clicks.button(Ui.get(view::getShell), "Compare");
    Parts.awaitText(view, "Means over 2 mazes");
  }

  @Test
  void aSweepOfAClassSaysWhatItLeavesOut() throws Exception {
    for (int i = 0; i < 6; i++) {
      write(
          "class/s" + i + ".mouse",
          "const weight = 0 strategy S { explore by lowest weight * turn" + PHASES);
    }
    compare("compare", project.getFolder("class"));
    sweep("weight=0..1");
    Parts.awaitText(view, "And 4 more like these.");
    Ui.run(
        () ->
            assertThat(Ui.controls(view, Canvas.class))
                .map(Canvas::getToolTipText)
                .containsExactly("APEC score by weight, for the best 5 of 7"));
  }

  @Test
  void theWorkCanBeCancelled() throws Exception {
    Job.getJobManager().suspend();
    try {
      compare("compare", project.getFolder("class"));
      Clicks.button(Ui.get(view::getShell), "Cancel");
      Parts.awaitText(view, "Cancelled.");
    } finally {
      Job.getJobManager().resume();
    }
    Clicks.button(Ui.get(view::getShell), "Compare");
    Parts.awaitText(view, "Means over 2 mazes");
  }

  private void compare(String command, IResource... selected) throws InterruptedException {
    Ui.eventually(
        () -> {
          var explorer = Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER);
          ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(selected));
          assertThat(((IStructuredSelection) Ui.page().getSelection()).toArray())
              .containsExactlyInAnyOrder((Object[]) selected);
        });
    Ui.command(Plugin.ID + "." + command);
    view = Ui.get(() -> Parts.root(Ui.page().findView(LeagueView.ID)));
  }

  private void sweep(String text) {
    Ui.run(
        () -> {
          var field = Ui.controls(view, Text.class).get(0);
          field.setText(text);
          field.notifyListeners(SWT.DefaultSelection, new Event());
        });
  }

  private String export(String tip, String name) throws Exception {
    Ui.display().asyncExec(() -> Clicks.tool(view.getShell(), tip));
    Clicks.button(Clicks.dialog("Save As"), "OK");
    Parts.awaitText(view, name);
    return Files.readString(Locations.of(project).resolve("class").resolve(name));
  }
}
