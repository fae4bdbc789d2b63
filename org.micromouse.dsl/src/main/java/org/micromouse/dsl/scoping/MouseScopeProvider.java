package org.micromouse.dsl.scoping;

/** Decides which names a reference can see. */
public class MouseScopeProvider extends AbstractMouseScopeProvider {}
