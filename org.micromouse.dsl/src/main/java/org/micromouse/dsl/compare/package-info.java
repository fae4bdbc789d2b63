/**
 * Many strategies on many mazes. A {@link org.micromouse.dsl.compare.Competitors} compiles them, a
 * {@link org.micromouse.dsl.compare.Comparison} runs them, and a {@link
 * org.micromouse.dsl.compare.League} ranks them.
 */
package org.micromouse.dsl.compare;
