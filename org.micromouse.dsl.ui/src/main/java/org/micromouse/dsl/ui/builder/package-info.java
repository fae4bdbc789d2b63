/** Checks saved strategy files and keeps {@code src-gen} up to date. */
package org.micromouse.dsl.ui.builder;
