package org.micromouse.dsl.ui.workbench.launch;

/**
 * How one test ended inside the workbench.
 *
 * @param failure the stack trace, or empty if it passed
 */
record Verdict(String test, String failure) {}
