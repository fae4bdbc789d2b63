package org.micromouse.runtime.motion;

/** A robot with the name of its declaration. */
public record NamedRobot(String name, Robot robot) {}
