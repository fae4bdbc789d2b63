package org.micromouse.dsl.plan;

import java.util.List;

/** A {@code test} block. */
public record TestPlan(String title, List<Expectation> expectations, Origin origin) {}
