package org.micromouse.dsl.plan;

import java.util.List;
import java.util.stream.Stream;

/**
 * Cells that stay the same through a run. Cells written in place, as in {@code go to (3, 4)},
 * become a region too. What lies outside the maze is left out.
 *
 * @param includes the goal, the start or other regions
 * @param origin the name in the declaration, or the cells written in place
 */
public record RegionPlan(
    String id, String name, String doc, List<Box> boxes, List<Cells> includes, Origin origin)
    implements Definition {
  @Override
  public List<Node> children() {
    return Stream.<Node>concat(
            boxes.stream().flatMap(box -> box.coordinates().stream()), includes.stream())
        .toList();
  }

  /** A rectangle by two opposite corners, in any order; its numbers are like a constant's. */
  public record Box(Num x0, Num y0, Num x1, Num y1, Origin origin) {
    public List<Num> coordinates() {
      return List.of(x0, y0, x1, y1);
    }
  }
}
