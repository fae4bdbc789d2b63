/** Lays out strategy files, changing nothing but white space. */
package org.micromouse.dsl.formatting;
