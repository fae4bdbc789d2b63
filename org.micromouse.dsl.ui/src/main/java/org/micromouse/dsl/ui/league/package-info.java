/** The League view, which ranks many strategies over many mazes. */
package org.micromouse.dsl.ui.league;
