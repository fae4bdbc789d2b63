package org.micromouse.dsl.plan;

import java.util.List;

/**
 * A named rule, or one use of a rule that has parameters.
 *
 * @param name with the arguments, if it has any
 * @param origin the name in the declaration
 */
public record Rule(
    String id, String name, String doc, Step body, boolean hasArguments, Origin origin)
    implements Definition {
  @Override
  public List<Node> children() {
    return List.of(body);
  }
}
