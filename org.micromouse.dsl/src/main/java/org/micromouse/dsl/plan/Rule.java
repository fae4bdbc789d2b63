package org.micromouse.dsl.plan;

import java.util.List;

/**
 * A named rule.
 *
 * @param origin the name in the declaration
 */
public record Rule(String id, String name, String doc, Step body, Origin origin)
    implements Definition {
  @Override
  public List<Node> children() {
    return List.of(body);
  }
}
