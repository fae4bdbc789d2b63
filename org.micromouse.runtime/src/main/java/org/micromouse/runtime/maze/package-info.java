/** True mazes: their files, drawings, contest rules and a generator. The engine never sees them. */
package org.micromouse.runtime.maze;
