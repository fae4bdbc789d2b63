package org.micromouse.dsl.plan;

import java.util.List;

/**
 * A named number. Its value reads at most the maze's size and the goal's position.
 *
 * @param doc the comment above it, without comment marks, or empty
 * @param origin the name in the declaration
 */
public record Constant(String id, String name, String doc, Num value, Origin origin)
    implements Definition {
  @Override
  public List<Node> children() {
    return List.of(value);
  }
}
