/** Cells, headings and what a mouse knows before it starts. The origin is the south-west cell. */
package org.micromouse.runtime.grid;
