/**
 * Many strategies on many mazes. A {@link org.micromouse.dsl.compare.Comparison} holds the figures
 * of every run, and a {@link org.micromouse.dsl.compare.League} ranks the strategies by them.
 */
package org.micromouse.dsl.compare;
