/**
 * Robots, the motion model and the quickest route, as docs/motion.md defines them. Planning uses
 * whole numbers only, so that the C firmware finds the very same route.
 */
package org.micromouse.runtime.motion;
