/** The maze editor. */
package org.micromouse.dsl.ui.maze;
