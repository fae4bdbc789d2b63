/**
 * All that a rule can read about a run, in one place: the map, the pose, the counters and the
 * random generator. It can be reset and copied.
 */
package org.micromouse.runtime.engine.state;
