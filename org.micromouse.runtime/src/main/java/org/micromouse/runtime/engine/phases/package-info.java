/**
 * The logic of a step: which phase runs, which way it takes, and how the mouse recovers from a
 * crash. Start with {@link org.micromouse.runtime.engine.phases.Stepper}.
 */
package org.micromouse.runtime.engine.phases;
