package org.micromouse.dsl.plan;

import java.util.Set;

/** A named node, which a {@link Reference} can refer to. */
public sealed interface Definition extends Node permits Constant, RegionPlan, Flood, Rule {
  @Override
  default Set<Input> inputs() {
    return Set.of();
  }
}
