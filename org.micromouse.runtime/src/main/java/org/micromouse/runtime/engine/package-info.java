/**
 * What a robot's author needs. The engine takes wall readings and answers with moves. It never sees
 * the true maze, never blocks, and allocates nothing in a step. Start with {@link
 * org.micromouse.runtime.engine.Driver} and {@link org.micromouse.runtime.engine.Backend}, or call
 * {@link org.micromouse.runtime.engine.Mouse#step} from your own loop.
 *
 * <p>The subpackages are the engine's parts. Each uses only those before it: {@code map}, {@code
 * contours}, {@code routes}, {@code state}, {@code forecasts}, {@code strategy}, {@code phases}.
 */
package org.micromouse.runtime.engine;
