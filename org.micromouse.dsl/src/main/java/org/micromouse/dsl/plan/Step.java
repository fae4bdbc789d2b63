package org.micromouse.dsl.plan;

import java.util.List;

/** Narrows a set of ways. */
public sealed interface Step {
  Origin origin();

  /** Keeps the ways that meet the first condition that any way meets, else none. */
  record Prefer(List<Preference> preferences, Origin origin) implements Step {}

  /** Keeps the ways with the least or greatest value. */
  record Extreme(Aim aim, Num value, Origin origin) implements Step {}

  /** Keeps one way. */
  record Random(Origin origin) implements Step {}

  /** Each step narrows what the one before it kept. */
  record Chain(List<Step> steps, Origin origin) implements Step {}

  /**
   * Keeps what the first matching branch keeps, else none. A table has a branch for each entry, row
   * by row; {@code otherwise} is a branch whose condition is {@link Cond.Always}.
   */
  record Split(Form form, List<Branch> branches, Origin origin) implements Step {}

  /** Keeps what a named rule keeps. */
  record Call(String ruleId, Origin origin) implements Step {}

  /** One condition of a {@link Prefer}. */
  record Preference(Cond condition, Origin origin) {}

  /** A whole {@code when} or {@code otherwise} branch, or one table entry. */
  record Branch(Cond condition, Step body, Origin origin) {}

  /** Which end of the values an {@link Extreme} keeps. */
  enum Aim {
    LOWEST,
    HIGHEST
  }

  /** How a {@link Split} was written. */
  enum Form {
    BRANCHES,
    TABLE
  }
}
