/** The workbench that {@code mouse ide} opens. */
package org.micromouse.dsl.ui.product;
