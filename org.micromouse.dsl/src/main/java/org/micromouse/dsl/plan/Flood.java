package org.micromouse.dsl.plan;

import java.util.List;
import org.micromouse.runtime.grid.Passages;

/**
 * A declared contour.
 *
 * @param origin the name in the declaration
 */
public record Flood(
    String id,
    String name,
    String doc,
    Cells target,
    Passages through,
    int turnWeight,
    Origin origin)
    implements Definition {
  @Override
  public List<Node> children() {
    return List.of(target);
  }
}
