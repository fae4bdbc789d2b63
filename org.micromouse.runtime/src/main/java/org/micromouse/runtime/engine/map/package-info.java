/**
 * What the mouse knows of the maze: its walls, sets of cells, the pose, crossroads and dead ends.
 *
 * <p>Here and in the engine's other parts, a cell is an index given by {@link
 * org.micromouse.runtime.engine.map.Grid}, and a heading is the number of quarter turns clockwise
 * from north. <i>Compass bits</i> are a set of headings. <i>Ways</i> are a set of sides relative to
 * the mouse. A <i>plane</i> is an array of words with a bit for each cell.
 */
package org.micromouse.runtime.engine.map;
