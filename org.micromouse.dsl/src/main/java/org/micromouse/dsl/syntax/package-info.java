/**
 * The text before it is a model: limits that protect the parser, and plain words for its errors.
 */
package org.micromouse.dsl.syntax;
