/**
 * What generated code is written against. A generated class extends {@link
 * org.micromouse.runtime.engine.strategy.Strategy}, lists its phases in a {@code Program} and reads
 * a {@code Situation}. Of the rest of the engine it names only the types that those hand out.
 */
package org.micromouse.runtime.engine.strategy;
