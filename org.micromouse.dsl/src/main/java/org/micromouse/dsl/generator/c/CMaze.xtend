package org.micromouse.dsl.generator.c

import java.util.Arrays
import java.util.List
import org.micromouse.dsl.plan.Cells
import org.micromouse.dsl.plan.Flood
import org.micromouse.dsl.plan.RegionPlan
import org.micromouse.dsl.plan.StrategyPlan
import org.micromouse.runtime.grid.Cell
import org.micromouse.runtime.grid.Layout
import org.micromouse.runtime.motion.MotionModel
import org.micromouse.runtime.motion.Turn

/** All that is settled when the code is made: sizes, types, fixed cells and the robot's times. */
package class CMaze {
  val CNames names
  val StrategyPlan strategy
  val Layout layout

  new(CNames names, StrategyPlan strategy) {
    this.names = names
    this.strategy = strategy
    layout = names.layout
  }

  def CharSequence settings() '''
    /* ---- The maze that this code is made for, and the narrowest types that serve it. */

    #define WIDTH «layout.width»
    #define HEIGHT «layout.height»
    #define START_X «layout.start.x»
    #define START_Y «layout.start.y»
    #define START_HEADING MOUSE_«layout.heading»

    #define SEED «Integer.toUnsignedString(strategy.seed)»UL

    typedef «CText.unsigned(layout.width)» row_t;
    #define ALL_COLUMNS «mask(-1L >>> (Long.SIZE - layout.width))»

    typedef «CText.unsigned(bitsOf(layout.width * layout.height - 1))» cell_t;

    typedef «CText.unsigned(Math.max(Short.SIZE, bitsOf(heightBound)))» height_t;
    #define UNREACHED ((height_t)-1)

    #define CONTOUR_COUNT «names.usage.contours.size»
  '''

  def CharSequence fixedCells() '''
    /* ---- The strategy's fixed cells. */

    «cellsFunction('start_cell', #[layout.start])»

    «cellsFunction('goal_cells', layout.goal)»
    «FOR RegionPlan region : names.usage.regions»

      «CText.comment(region.doc + '\n' + region.origin.fileAndLine)»
      «cellsFunction(names.cells(new Cells.Named(region.id)), cellsOf(region))»
    «ENDFOR»

    /* Dead-end completion never seals these. */
    «cellsFunction('needed_cells', neededCells)»
  '''

  def CharSequence robot() {
    if (!names.usage.needsRobot) {
      return ''
    }
    val MotionModel model = new MotionModel(strategy.robot.robot)
    val List<Turn> turns = Arrays.asList(Turn.values)
    val int steps = 2 * Math.max(layout.width, layout.height)
    '''
      «CText.comment('---- The times of the robot ' + strategy.robot.name + ', in tenths of a millisecond.')»

      #ifdef __AVR__
      #error "The quickest route needs a 32-bit chip. Use a plain sprint on this one."
      #endif

      #define TURN_COUNT «turns.size»

      static const int32_t turn_ticks[TURN_COUNT] = {«turns.map[Turn it|model.turnTicks(it)].join(', ')»};

      /* By the turn before the straight, its steps, and the turn after it. */
      static const int32_t straight_ticks[TURN_COUNT][«steps»][TURN_COUNT] = {
        «FOR Turn before : turns»
          {
            «FOR int step : 0 ..< steps»
              {«turns.map[Turn after|model.straightTicks(before, step, after)].join(', ')»},
            «ENDFOR»
          },
        «ENDFOR»
      };
    '''
  }

  def private List<Cell> neededCells() {
    val List<Cell> cells = newArrayList(layout.start)
    cells += layout.goal
    names.usage.regions.forEach[RegionPlan it|cells += cellsOf]
    cells
  }

  def private List<Cell> cellsOf(RegionPlan region) {
    names.evaluator.cells(new Cells.Named(region.id))
  }

  /** Above every value of a contour, and every sum on the way to one. */
  def private int heightBound() {
    val int weight = names.usage.contours.fold(0)[int most, Flood it|Math.max(most, turnWeight)]
    return (layout.width * layout.height + 1) * (weight + 1) + Layout.MAX_SIDE + 1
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
          terms += '''box_row(y, «bottom», «y», «mask(rows.get(y))»)'''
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

  def private static String mask(long columns) {
    '((row_t)0x' + Long.toHexString(columns) + 'u)'
  }

  def private static int bitsOf(int greatest) {
    Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(greatest))
  }
}
