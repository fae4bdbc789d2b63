package org.micromouse.dsl.checks;

import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.plan.Step;

/**
 * A step that leaves no way for some values that are known only in a run. No run may ever have
 * those values, so it is an error only once a run gets stuck there.
 */
public record PossibleGap(Step step, Diagnostic error) {}
