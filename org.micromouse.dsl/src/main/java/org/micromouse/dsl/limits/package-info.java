/** How large a file may be, and the checks that refuse a larger one before it is lowered. */
package org.micromouse.dsl.limits;
