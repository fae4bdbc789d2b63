/**
 * What Xtext's own tools ask of a language: a resource, a validator and a generator. Each passes
 * the work on to the front end, so they give what the command line gives.
 */
package org.micromouse.dsl.xtext;
