/** The views below the editor: a rule's decisions, test results and results over many mazes. */
package org.micromouse.dsl.ui.table;
