package org.micromouse.dsl.compare;

import java.util.List;

/** The values to try for a named constant. */
public record Sweep(String constant, List<Integer> values) {}
