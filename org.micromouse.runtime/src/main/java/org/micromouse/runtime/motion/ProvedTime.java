package org.micromouse.runtime.motion;

/** The least time in which a robot can drive from start to goal, in ticks. */
public record ProvedTime(Robot robot, int ticks) {}
