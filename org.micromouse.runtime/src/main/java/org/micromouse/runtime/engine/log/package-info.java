/** The flight recorder, and the format of its log, which the C engine writes too. */
package org.micromouse.runtime.engine.log;
