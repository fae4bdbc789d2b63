/** The simulator: the only code that holds both the true maze and a mouse. */
package org.micromouse.runtime.sim;
