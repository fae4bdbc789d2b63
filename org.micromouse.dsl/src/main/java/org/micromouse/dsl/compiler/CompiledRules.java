package org.micromouse.dsl.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** A plan's rules as the Java that a mouse would run. Not thread-safe. */
public final class CompiledRules {
  private final CompiledStrategy harness;
  private final List<String> ruleIds;
  private @Nullable StrategyHandle lastInstance;
  private @Nullable Layout lastLayout;

  CompiledRules(CompiledStrategy harness, List<String> ruleIds) {
    this.harness = harness;
    this.ruleIds = ruleIds;
  }

  /**
   * What a rule keeps for a mouse that has just been put down in a cell of the maze, and knows only
   * that the offered ways are open and its other sides walls. No way may cross an outer wall.
   */
  public int keeps(String ruleId, Layout layout, Cell cell, Heading heading, int offered) {
    if (lastInstance == null || !layout.equals(lastLayout)) {
      lastInstance = new StrategyHandle(harness.create(layout));
      lastLayout = layout;
    }
    return lastInstance.tryRule(ruleIds.indexOf(ruleId) + 1, cell, heading, offered);
  }
}
