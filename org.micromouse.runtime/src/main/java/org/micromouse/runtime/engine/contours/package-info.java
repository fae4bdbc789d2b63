/**
 * Distances from each cell to a target: the flood, the flood with a turn weight, and the Manhattan
 * distance. The floods repair themselves as the map changes.
 */
package org.micromouse.runtime.engine.contours;
