/** The maze view: runs a strategy on a maze and plays the run back step by step. */
package org.micromouse.dsl.ui.run;
