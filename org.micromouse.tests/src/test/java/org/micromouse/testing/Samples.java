package org.micromouse.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Sound, formatted texts for the formatter and the editor services to work on. */
public final class Samples {
  /** Nearly every construct of the language. */
  public static final String TOUR =
      """
      maze {
        size 3 by 2
        start (0, 0) heading north
        goal (2, 1)
      }

      const margin  = -1 + 2 * abs(-1)              // one cell
      region middle = (margin, 0) to (width - 2, 1) // two cells

      contour toGoal  = flood to goal with turn weight 2, unknown walls open
      contour toStart = flood to start

      /* Keeps north
         while it can. */
      rule mine = split {
        when x < 1 and heading is not south -> prefer north or in middle, any then frontRight
        otherwise                           -> lowest manhattan(goal) then table
      }

      rule table = split by quadrant around goal, heading {
                     north,      east,      south,    west
        southwest -> frontRight, frontLeft, leftHand, rightHand
        otherwise -> leftHand,   (random),  centre,   frontLeft
      }

      strategy Tour {
        seed 4
        complete dead ends
        explore by mine until at goal returning to nearest
        repeat 2 times {
          search by lowest toGoal  until at goal
          search by lowest toStart until at start
        }
        sprint to goal
      }

      test "a tour" {
        rule mine at (0, 1) heading north offered front, right chooses right
        strategy Tour on ```
          +---+---+---+
          |       | G |
          +   +   +---+
          | S |       |
          +---+---+---+
        ``` ends no-route with search moves <= 9
      }
      """;

  private Samples() {}

  /** The tour and every example. */
  public static List<String> all() throws IOException {
    var texts = new ArrayList<>(List.of(TOUR));
    try (var files = Files.list(Project.EXAMPLES)) {
      for (var file : files.filter(each -> each.toString().endsWith(".mouse")).sorted().toList()) {
        texts.add(Files.readString(file));
      }
    }
    return texts;
  }
}
