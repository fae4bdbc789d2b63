package org.micromouse.dsl;

/** The language's own bindings. */
public class MouseRuntimeModule extends AbstractMouseRuntimeModule {}
