/** Wizards for new projects, strategy files and mazes. */
package org.micromouse.dsl.ui.wizard;
