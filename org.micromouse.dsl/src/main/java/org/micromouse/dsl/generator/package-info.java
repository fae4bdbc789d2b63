/** What the Java and C generators share. They decide nothing: they print the plan. */
package org.micromouse.dsl.generator;
