package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Set;

/**
 * A part of a plan. A walk that treats all nodes alike follows {@link #children}. One that tells
 * them apart implements a visitor, such as {@link Num.Visitor}, so that it stops compiling when a
 * kind of node is added.
 */
public sealed interface Node permits Num, Cond, Cells, Step, Action, Expectation, Definition {
  /** The nodes directly inside this one. What a {@link Reference} names is not inside it. */
  List<Node> children();

  /** What this node reads by itself, apart from its children. */
  Set<Input> inputs();

  /** The children of one type. */
  default <T extends Node> List<T> children(Class<T> type) {
    return children().stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Whether this node or one inside it reads an input. {@link Usage} follows references too. */
  default boolean reads(Input input) {
    if (inputs().contains(input)) {
      return true;
    }
    for (Node child : children()) {
      if (child.reads(input)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a number or condition can differ from way to way. */
  default boolean isPerWay() {
    return reads(Input.SIDE);
  }
}
