/** What the checks say about a file, in the one form that every interface shows. */
package org.micromouse.dsl.diagnostic;
