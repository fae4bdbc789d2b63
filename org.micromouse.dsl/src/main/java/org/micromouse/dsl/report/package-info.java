/** Results as users see them: tables, CSV, JSON, pictures and pages. */
package org.micromouse.dsl.report;
