/** What the rules of a plan do in every situation, as formulas that the exact checks query. */
package org.micromouse.dsl.checks.space;
