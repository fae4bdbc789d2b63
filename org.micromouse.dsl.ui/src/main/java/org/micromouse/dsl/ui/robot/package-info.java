/** The ways from a strategy to a robot: exported code, and mms. */
package org.micromouse.dsl.ui.robot;
