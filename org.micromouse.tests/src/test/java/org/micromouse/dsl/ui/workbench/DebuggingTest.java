package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.run.Breakpoints;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.dsl.ui.run.StepsView;

class DebuggingTest extends InEditor {
  /** On {@link Parts#FORK} it goes north into the dead end, back, and then east, north and east. */
  private static final String TABLE =
      """
      rule pick = split by quadrant, heading {
                     north,     east,     south,     west
        southwest -> frontLeft, leftHand, rightHand, rightHand
        southeast -> rightHand, ¦leftHand, rightHand, rightHand
        otherwise -> rightHand
      }

      strategy S {
        explore by pick until at goal
        go to start
      }
      """;

  private Composite view;

  @BeforeEach
  void openView() throws Exception {
    write("mazes/fork.txt", Parts.FORK);
    view = Parts.freshView(MazeView.ID);
    Clicks.choose(view, "Speed", "100×");
    edit("a.mouse", TABLE);
    Clicks.choose(view, "Maze", "fork.txt");
    Parts.awaitText(view, "finished", "of 6 cells");
  }

  @Test
  void aRunPausesAtATableEntryAndAtAPhase() throws Exception {
    toggleAt(TABLE.indexOf('¦'), "leftHand");
    toggleAt(text().indexOf("go to"), "leftHand", "go to start");
    Ui.command(Plugin.ID + ".run");
    awaitPause("at (1,0) heading east: explore");
    Clicks.tool(view, "Play");
    awaitPause("at (2,1) heading east: go to start");
    Clicks.tool(view, "Play");
    awaitPause("finished");
    toggleAt(text().indexOf("go to"), "leftHand");
    Ui.command(Plugin.ID + ".removeBreakpoints");
    assertThat(Breakpoints.all()).isEmpty();
  }

  @Test
  void aBreakpointOnARuleFollowsUnsavedEditsAndStopsAtTheFirstStep() throws Exception {
    toggleAt(0, "rule pick = split by quadrant, heading {");
    Ui.run(() -> document(editor).replace(0, 0, "// A comment that moves everything down.\n"));
    Ui.command(Plugin.ID + ".run");
    awaitPause("Step 1 ");
    Clicks.tool(view, "Play");
    awaitPause("at (1,0) heading east");
  }

  @Test
  void aLineOnWhichNothingRunsIsRefused() throws Exception {
    Ui.run(() -> viewer.setSelectedRange(text().indexOf("north"), 0));
    Ui.command(Plugin.ID + ".toggleBreakpoint");
    Ui.eventually(
        () ->
            assertThat(Ui.controls(view.getShell(), CLabel.class))
                .map(CLabel::getText)
                .contains("A breakpoint needs a rule, a branch, a table entry or a phase."));
    assertThat(Breakpoints.all()).isEmpty();
  }

  @Test
  void theStepsAreListedAndTheForksCanBeVisited() throws Exception {
    var steps = Parts.freshView(StepsView.ID);
    Clicks.tool(view, "To the start");
    Clicks.tool(view, "To the next fork");
    Parts.awaitText(view, "Step 4 ", "at (1,0)");
    Ui.run(
        () -> {
          var table = Ui.controls(steps, Table.class).get(0);
          assertThat(Parts.rows(steps).get(table.getSelectionIndex()))
              .isEqualTo("4|(1,0)|left, by leftHand");
          table.setSelection(1);
          table.notifyListeners(SWT.Selection, new Event());
          Ui.page().hideView(Ui.page().findViewReference(StepsView.ID));
        });
    Parts.awaitText(view, "Step 2 ", "at (0,1)");
  }

  @Test
  void theValuesOfEachWayStandBesideTheSteps() throws Exception {
    open(
        "b.mouse",
        "contour c = flood to goal let twice = 2 * c strategy T { search by lowest twice until at goal }");
    Parts.awaitText(view, "lowest twice", "finished");
    var steps = Parts.freshView(StepsView.ID);
    Clicks.tool(view, "To the start");
    Ui.run(
        () -> {
          var values = Ui.controls(steps, Table.class).get(1);
          assertThat(values.getColumns())
              .extracting(TableColumn::getText)
              .containsExactly("Value", "here", "front", "right");
          assertThat(Parts.rowsOf(values))
              .containsExactly("c|4|3|3", "twice||6|6", "lowest twice||6|6");
          Ui.page().hideView(Ui.page().findViewReference(StepsView.ID));
        });
  }

  @Test
  void aTurnWeightIsAddedToTheNumberInThePicture() throws Exception {
    open(
        "b.mouse",
        "contour c = flood to goal with turn weight 3 strategy T { search by lowest c until at goal }");
    Parts.awaitText(view, "lowest c", "finished");
    var steps = Parts.freshView(StepsView.ID);
    Clicks.tool(view, "To the start");
    // From (0,1) the goal is two moves straight east; from (1,0) it is two moves and a turn.
    assertThat(Clicks.pointAt(Parts.canvas(view), 0.5, 1.5)).isEqualTo("(0,1): 3");
    assertThat(Clicks.pointAt(Parts.canvas(view), 1.5, 0.5)).isEqualTo("(1,0): 6");
    Ui.run(
        () -> {
          assertThat(Parts.rowsOf(Ui.controls(steps, Table.class).get(1)))
              .containsExactly("c|7|3+3|6+3");
          Ui.page().hideView(Ui.page().findViewReference(StepsView.ID));
        });
  }

  @Test
  void aSessionsRunsLieUnderTheSliderAndItsClockGoesOn() throws Exception {
    open(
        "b.mouse",
        "strategy T { explore by rightHand until at goal repeat 2 times { go to start sprint to goal } }");
    Parts.awaitText(view, ": score ");
    var tips = new LinkedHashMap<String, Integer>();
    var strip = Ui.get(() -> Clicks.find(view, Scale.class, "Step").getParent().getChildren()[1]);
    var pointer = new Event();
    Ui.run(
        () -> {
          for (pointer.x = 0; pointer.x < strip.getSize().x; pointer.x++) {
            strip.notifyListeners(SWT.MouseMove, pointer);
            tips.put(String.valueOf(strip.getToolTipText()), pointer.x);
          }
        });
    tips.remove("null");
    assertThat(tips).hasSize(3);
    var last = List.copyOf(tips.keySet()).get(2);
    assertThat(last).startsWith("Run 3 at ").contains("sprint for").endsWith("counts");
    pointer.x = tips.get(last);
    Ui.run(() -> strip.notifyListeners(SWT.MouseDown, pointer));
    Parts.awaitText(view, "at (0,0)", "sprint to goal");
    // The gate is passed after the pause at the start and a turn.
    double clock =
        Double.parseDouble(
            Ui.get(() -> Parts.text(view)).replaceFirst("(?s).*\\(([\\d.]+) s\\).*", "$1"));
    assertThat(Double.parseDouble(last.split(" ")[3]) - clock).isBetween(0.0, 3.5);
  }

  @Test
  void theBordersOfTheQuadrantsAreDrawnWhereARuleReadsThem() throws Exception {
    var canvas = Parts.canvas(view);
    Ui.eventually(
        () ->
            assertThat(Parts.colourAt(canvas, 1.07, 0.15))
                .isNotEqualTo(Parts.colourAt(canvas, 1.5, 0.15)));
    open("b.mouse", "strategy T { explore by leftHand until at goal }");
    Ui.eventually(
        () ->
            assertThat(Parts.colourAt(canvas, 1.07, 0.15))
                .isEqualTo(Parts.colourAt(canvas, 1.5, 0.15)));
  }

  private void toggleAt(int caret, String... expected) throws InterruptedException {
    Ui.run(() -> viewer.setSelectedRange(caret, 0));
    Ui.command(Plugin.ID + ".toggleBreakpoint");
    Ui.eventually(
        () ->
            assertThat(Breakpoints.all())
                .map(it -> it.span().in(text()))
                .containsExactlyInAnyOrder(expected));
  }

  private void awaitPause(String words) throws InterruptedException {
    Ui.eventually(
        () -> {
          assertThat(Parts.text(view)).contains(words);
          Clicks.toolItem(view, "Play");
        });
  }
}
