package org.micromouse.dsl.diagnostic;

import java.util.List;

/** A quick fix: edits, which do not overlap, to the file of its diagnostic. */
public record Fix(String title, List<Edit> edits) {}
