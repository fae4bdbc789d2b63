/** The one way from a file to its plan and its problems, for the command line and the editors. */
package org.micromouse.dsl.frontend;
