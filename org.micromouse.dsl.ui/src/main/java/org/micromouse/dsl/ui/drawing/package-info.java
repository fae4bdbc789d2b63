/** Draws mazes, for the maze view and the maze editor. */
package org.micromouse.dsl.ui.drawing;
