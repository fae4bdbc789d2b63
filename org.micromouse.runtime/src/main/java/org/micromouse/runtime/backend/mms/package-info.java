/** The backend for the mms simulator, which starts a program and talks to it line by line. */
package org.micromouse.runtime.backend.mms;
