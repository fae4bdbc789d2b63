package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.run.MazeChoice;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.runtime.maze.MazeFiles;

/** What the maze view says of a run agrees with the run on show, and with the command line. */
class RunWordsInViewTest extends InWorkbench {
  private Composite view;

  @BeforeEach
  void openView() throws Exception {
    write("mazes/fork.txt", Parts.FORK);
    view = Parts.freshView(MazeView.ID);
  }

  @Test
  void stepsCountFromOne() throws Exception {
    // Three moves to the goal, and the step at which the run ends there.
    open(
        "a.mouse",
        "strategy A { explore by prefer east, any until at goal or x is 1 explore by leftHand until at goal }");
    Parts.awaitText(view, "Step 4 of 4 ", "Search: 3 moves");
    Clicks.tool(view, "To the start");
    Parts.awaitText(view, "Step 1 of 4 ", "at (0,0)");
  }

  @Test
  void theLastClockIsTheWholeTime() throws Exception {
    open("a.mouse", "strategy A { explore by leftHand until at goal }");
    Parts.awaitText(view, "finished", "Search: 5 moves");
    var text = Ui.get(() -> Parts.text(view));
    assertThat(text).contains("(" + text.replaceFirst("(?s).*turns, (\\S+ s);.*", "$1") + ")");
  }

  @Test
  void aSprintWithItsOwnRobotNamesIt() throws Exception {
    open(
        "a.mouse",
        "strategy A { explore by leftHand until at goal go to start sprint to goal for top }");
    Parts.awaitText(
        view, "Sprint: 3 moves", " s for top;", "robot middling where no other is named");
  }

  @Test
  void aSpaceAfterAChineseNameIsWidened() throws Exception {
    open("a.mouse", "rule 左手 = leftHand strategy A { explore by 左手 until at goal }");
    Parts.awaitText(view, "by 左手\u2002until at goal");
  }

  @Test
  void noRouteLeadsIntoAGoalThatWasNeverEntered() throws Exception {
    open(
        "a.mouse",
        "strategy A { explore by prefer east, any until x is 1 explore by prefer north, any until y is 1 }");
    Parts.awaitText(view, "missed-goal", "at (1,1)");
    var canvas = Parts.canvas(view);
    Ui.eventually(
        () ->
            assertThat(Parts.colourAt(canvas, 2.5, 1.5))
                .isEqualTo(Parts.colourAt(canvas, 2.8, 1.8))
                .isNotEqualTo(Parts.colourAt(canvas, 0.5, 0.5)));
  }

  @Test
  void theReasonForAFailureGoesWhenOtherTextIsRun() throws Exception {
    var editor =
        open("a.mouse", "strategy A { search by prefer front, right, left, back until at goal }");
    Parts.awaitText(view, "Step ");
    var file = Locations.of(project).resolve("a.mouse");
    var maze = MazeFiles.read(file.resolveSibling("mazes/fork.txt")).maze();
    Ui.run(
        () ->
            MazeView.playOn(
                new MazeChoice.Given("failing maze", maze, "It loops here.", List.of())));
    Parts.awaitText(view, "It loops here.");
    Ui.run(() -> document(editor).set("strategy A { explore by leftHand until at goal }"));
    Ui.command(Plugin.ID + ".run");
    Parts.awaitText(view, "explore by leftHand");
    assertThat(Ui.get(() -> Parts.text(view))).doesNotContain("It loops here.");
  }
}
