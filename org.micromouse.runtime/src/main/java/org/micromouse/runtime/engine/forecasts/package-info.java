/**
 * Forecasts of how long the rest of a search will take by each way. A twin of the mouse plays the
 * search out in imagined mazes that agree with the map. See docs/search.md.
 */
package org.micromouse.runtime.engine.forecasts;
