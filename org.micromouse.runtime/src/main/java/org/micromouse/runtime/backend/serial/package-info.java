/**
 * The backend for a robot on a serial line; docs/robots.md gives the protocol. Needs jSerialComm.
 */
package org.micromouse.runtime.backend.serial;
