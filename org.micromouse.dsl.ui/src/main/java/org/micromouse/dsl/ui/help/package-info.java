/** The manual inside the IDE, F1 and the welcome page. */
package org.micromouse.dsl.ui.help;
