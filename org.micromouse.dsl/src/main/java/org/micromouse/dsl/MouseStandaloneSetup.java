package org.micromouse.dsl;

/** Starts the language without Eclipse's extension registry. */
public class MouseStandaloneSetup extends MouseStandaloneSetupGenerated {}
