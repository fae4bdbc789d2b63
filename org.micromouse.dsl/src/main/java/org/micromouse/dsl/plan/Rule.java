package org.micromouse.dsl.plan;

/**
 * A named rule.
 *
 * @param origin the name in the declaration
 */
public record Rule(String id, String name, String doc, Step body, Origin origin) {}
