package org.micromouse.dsl.plan;

import java.util.Set;

/** A named node, which a {@link Reference} can refer to. */
public sealed interface Declaration extends Node permits Constant, Region, Flood, Rule {
  @Override
  default Set<Input> inputs() {
    return Set.of();
  }
}
