/** Checks the names in a parsed file: unknown, ambiguous, circular, doubled or unused ones. */
package org.micromouse.dsl.names;
