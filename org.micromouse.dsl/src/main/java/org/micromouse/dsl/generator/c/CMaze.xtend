package org.micromouse.dsl.generator.c

import java.util.List
import org.micromouse.dsl.plan.Cells
import org.micromouse.dsl.plan.Constant
import org.micromouse.dsl.plan.Num
import org.micromouse.dsl.plan.Origin
import org.micromouse.dsl.plan.RegionPlan
import org.micromouse.runtime.grid.Cell
import org.micromouse.runtime.grid.Layout

/** What is worked out when the code is made: constants and fixed cells. */
package class CMaze {
  val CStrategy strategy
  val Layout layout

  new(CStrategy strategy) {
    this.strategy = strategy
    layout = strategy.layout
  }

  def CharSequence constants() {
    if (strategy.hasRuntimeMaze) '\n' + new CRuntimeMaze(strategy).functions else fixedConstants
  }

  def private CharSequence fixedConstants() '''
    «FOR Constant it : inSourceOrder(strategy.usage.constants)[Constant it|origin]»
      «val int number = strategy.evaluator.value(new Num.Named(id))»

      «CText.quote(doc, origin, 'const ' + name)»
      #define «strategy.constant(id)» «IF number < 0»(«CText.literal(number)»)«ELSE»«number»«ENDIF»
    «ENDFOR»
  '''

  def CharSequence fixedCells() '''

    /* A set of cells gives its row for each y. This one is the goal. */
    «IF strategy.hasRuntimeMaze»
      «cellsFunction('built_goal', layout.goal)»

      static row_t goal_cells(uint8_t y) {
        return goal_columns ? box_row(y, goal_bottom, goal_top, goal_columns) : built_goal(y);
      }
    «ELSE»
      «cellsFunction('goal_cells', layout.goal)»
    «ENDIF»
    «FOR RegionPlan region : inSourceOrder(strategy.usage.regions)[RegionPlan it|origin]»
      «val String name = strategy.cells(new Cells.Named(region.id))»
      «IF strategy.uses(name) && !strategy.hasRuntimeMaze»

        «CText.quote(region.doc, region.origin, 'region ' + region.name)»
        «cellsFunction(name, cellsOf(region))»
      «ENDIF»
    «ENDFOR»
    «FOR Cells.Both it : strategy.intersections»

      static row_t «strategy.cells(it)»(uint8_t y) {
        return «strategy.cells(one)»(y) & «strategy.cells(other)»(y);
      }
    «ENDFOR»
    «IF !strategy.intersections.empty»

      /* Brings the two sets behind some cells up to date, and tells whether they can change. */
      static bool update_both(cells_t cells) {
        «FOR Cells.Both it : strategy.intersections»
          if (cells == «strategy.cells(it)») return update_two(«strategy.cells(one)», «strategy.cells(other)»);
        «ENDFOR»
        return false;
      }
    «ENDIF»
    «IF strategy.features.contains(Feature.DEAD_ENDS)»

      /* The start, the goal and the regions, which dead-end completion never seals. */
      «IF strategy.hasRuntimeMaze»
        static row_t needed_cells(uint8_t y) {
          return «new CRuntimeMaze(strategy).neededRow»;
        }
      «ELSE»
        «cellsFunction('needed_cells', neededCells)»
      «ENDIF»
    «ENDIF»
  '''

  def private <T> List<T> inSourceOrder(List<T> declarations, (T)=>Origin origin) {
    declarations.sortWith[T a, T b|strategy.sourceOrder.compare(origin.apply(a), origin.apply(b))]
  }

  def private List<Cell> neededCells() {
    val List<Cell> cells = newArrayList(layout.start)
    cells += layout.goal
    strategy.usage.regions.forEach[RegionPlan it|cells += cellsOf]
    cells
  }

  def private List<Cell> cellsOf(RegionPlan region) {
    strategy.evaluator.cells(new Cells.Named(region.id))
  }

  /** One term for each run of equal rows. */
  def private CharSequence cellsFunction(String name, List<Cell> cells) {
    val long[] rows = newLongArrayOfSize(layout.height + 1)
    for (Cell it : cells) {
      rows.set(y, rows.get(y).bitwiseOr(1L << x))
    }
    val List<String> terms = newArrayList
    var int bottom = 0
    for (int y : 0 ..< layout.height) {
      if (rows.get(y) != rows.get(y + 1)) {
        if (rows.get(y) != 0) {
          terms += '''box_row(y, «bottom», «y», «columns(rows.get(y))»)'''
        }
        bottom = y + 1
      }
    }
    '''
      static row_t «name»(uint8_t y) {
        «IF terms.empty»
          (void)y;
        «ENDIF»
        return «IF terms.empty»0«ELSE»«terms.join(' |\n       ')»«ENDIF»;
      }
    '''
  }

  /** One term for each run of cells in a row. */
  def private static String columns(long row) {
    val List<String> terms = newArrayList
    var int west = Long.numberOfTrailingZeros(row)
    while (west < Long.SIZE) {
      val int end = west + Long.numberOfTrailingZeros((row >>> west).bitwiseNot)
      terms += '''COLUMNS(«west», «end - 1»)'''
      west = if (end < Long.SIZE) end + Long.numberOfTrailingZeros(row >>> end) else end
    }
    terms.join(' | ')
  }
}
