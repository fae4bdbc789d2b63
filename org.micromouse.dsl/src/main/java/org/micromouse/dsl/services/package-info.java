/**
 * One class for each use of a strategy file, which the command line, the language server and the
 * IDE share. They print nothing, and fail with a {@link
 * org.micromouse.dsl.services.ServiceException}. Xtext also generates its {@code
 * MouseGrammarAccess} into this package.
 */
package org.micromouse.dsl.services;
