/** A recorded run: every step, and the reasons for each decision. */
package org.micromouse.dsl.replay;
