/** The checks of names and sizes, which need no types. */
package org.micromouse.dsl.validation;
