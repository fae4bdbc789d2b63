/**
 * The engine: it takes wall readings and answers with moves. It never sees the true maze, never
 * blocks, and allocates nothing in a step. Start with {@link org.micromouse.runtime.engine.Driver}
 * and {@link org.micromouse.runtime.engine.Backend}, or call {@link
 * org.micromouse.runtime.engine.Mouse#step} from your own loop.
 *
 * <p>Within the package a cell is a {@code Grid} index, and a heading is its quarter turns from
 * north.
 */
package org.micromouse.runtime.engine;
