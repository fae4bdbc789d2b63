package org.micromouse.dsl.ide;

/** The bindings of the editor services. */
public class MouseIdeModule extends AbstractMouseIdeModule {}
