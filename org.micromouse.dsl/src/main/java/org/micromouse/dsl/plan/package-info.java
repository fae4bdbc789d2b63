/**
 * The plan: a checked file as small immutable records, with names resolved and every tie decided.
 * The generators print it and the exact checks analyse it. Declarations refer to one another by
 * <i>id</i>: the declared name, with a number added where two files use the same one.
 */
package org.micromouse.dsl.plan;
