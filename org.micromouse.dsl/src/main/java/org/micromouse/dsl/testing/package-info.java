/** Runs the {@code test} blocks of a file against its compiled rules and strategies. */
package org.micromouse.dsl.testing;
