/** Flight logs: taking them out of a serial capture, and replaying them. */
package org.micromouse.dsl.flight;
