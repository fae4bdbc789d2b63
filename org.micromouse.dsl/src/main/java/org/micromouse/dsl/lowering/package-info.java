/**
 * Checks types and makes the plan, in one pass. A faulty part is reported and lowered to a
 * placeholder, so that the rest is checked too; a plan with a placeholder is never handed out.
 */
package org.micromouse.dsl.lowering;
