/**
 * Routes on the map: following the shortest or the quickest one, proving that no better one can
 * exist, and doubting the walls when there seems to be none.
 */
package org.micromouse.runtime.engine.routes;
