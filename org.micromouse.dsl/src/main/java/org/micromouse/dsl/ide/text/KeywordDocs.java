package org.micromouse.dsl.ide.text;

import static java.util.Map.entry;

import java.util.Map;

/** What the keywords do, for hovers and proposals. */
public final class KeywordDocs {
  private static final Map<String, String> DOCS =
      Map.ofEntries(
          entry("import", "Makes the names that another file declares visible."),
          entry("maze", "Declares the maze's size, start and goal. Each line is optional."),
          entry("const", "Names a whole number."),
          entry("let", "Names a condition, a number or cells, worked out anew at each use."),
          entry("contest", "Names a contest's time limit, runs and score."),
          entry("for", "Names the robot. A crash ends a sprint that names its own."),
          entry("region", "Names some cells and rectangles."),
          entry("contour", "Names a map of each cell's distance from a target, whose cells are 1."),
          entry("robot", "Names a robot's cell size, speeds and acceleration."),
          entry("rule", "A rule narrows the ways that the mouse is offered, step by step."),
          entry("strategy", "A strategy strings phases into a run."),
          entry("test", "States what a rule chooses, or what a strategy achieves on a maze."),
          entry("prefer", "Keeps the ways that meet the first condition that any way meets."),
          entry("lowest", "Keeps the ways with the least number."),
          entry("highest", "Keeps the ways with the greatest number."),
          entry("random", "Keeps one way, from a generator that is the same on every target."),
          entry("then", "The next step narrows what this one keeps."),
          entry("split", "Keeps what the first matching branch, or the table's entry, keeps."),
          entry(
              "when",
              "In a split, the first branch whose condition holds is taken. In a strategy, the lines in braces run if the condition holds."),
          entry("otherwise", "What is taken when no `when` or row before it matches."),
          entry("search", "Offers the rule every open way."),
          entry(
              "explore",
              "Offers the rule the open ways into unvisited cells. With none, drives back to a"
                  + " cell that has one."),
          entry("until", "The condition is tested before the first move and after each one."),
          entry("returning", "Which cell to drive back to: the `latest` found, or the `nearest`."),
          entry("go", "Drives a shortest route through passages known to be open."),
          entry("sprint", "The timed run, through passages known to be open."),
          entry("quickest", "The route of least time for the robot, with diagonals."),
          entry("complete", "From here on, seals dead ends with virtual walls."),
          entry("repeat", "Runs its lines some number of times, or until a condition holds."),
          entry("seed", "Starts the generator behind `random`."),
          entry("ram", "The bytes of RAM that the strategy's C may take; more is an error."),
          entry("at", "The mouse's own cell is one of these cells."),
          entry(
              "in",
              "The cell that is looked at is one of these cells. After a strategy's name, its contest."),
          entry("around", "The quadrants meet at these cells, not at the maze's middle."),
          entry("chooses", "The one way that the mouse takes."),
          entry("keeps", "All the ways that the rule leaves."));

  private KeywordDocs() {}

  /** Empty for a keyword that needs no explaining. */
  public static String of(String keyword) {
    return DOCS.getOrDefault(keyword, "");
  }
}
