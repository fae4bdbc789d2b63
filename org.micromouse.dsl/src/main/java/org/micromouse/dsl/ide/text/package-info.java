/**
 * The services that need only a file's tokens. They are quick, and broken text cannot stop them.
 */
package org.micromouse.dsl.ide.text;
