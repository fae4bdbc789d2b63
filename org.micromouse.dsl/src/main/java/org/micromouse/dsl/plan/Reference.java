package org.micromouse.dsl.plan;

/** A node that names a declaration by its id. */
public interface Reference {
  Definition definition(Plan plan);
}
