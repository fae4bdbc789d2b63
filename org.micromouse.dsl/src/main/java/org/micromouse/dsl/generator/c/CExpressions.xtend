package org.micromouse.dsl.generator.c

import com.google.common.base.Splitter
import java.util.List
import org.micromouse.dsl.plan.Cond
import org.micromouse.dsl.plan.Num
import org.micromouse.dsl.plan.Place
import org.micromouse.runtime.grid.Cell
import org.micromouse.runtime.grid.Quadrant

/** Numbers and conditions. A condition on ways becomes the set of ways that meet it. */
package class CExpressions {
  val CNames names
  val List<CharSequence> pendingMeasures = newArrayList
  var int measureCount = 0

  new(CNames names) {
    this.names = names
  }

  /** The functions that the expressions printed since the last call need before them. */
  def String takeMeasures() {
    val String text = pendingMeasures.map[CharSequence it|it + '\n'].join
    pendingMeasures.clear
    text
  }

  /** The name of a new function that gives a value for one way. */
  def String measure(String value) {
    val List<String> words = Splitter.onPattern('\\W').splitToList(value)
    measureCount++
    pendingMeasures += '''
      static int32_t measure_«measureCount»(uint8_t ways, uint8_t way) {
        «FOR String unused : #['ways', 'way'].reject[String it|words.contains(it)]»
          (void)«unused»;
        «ENDFOR»
        return «value»;
      }
    '''
    'measure_' + measureCount
  }

  def String number(Num number) {
    switch number {
      Num.Literal: CText.literal(number.value)
      Num.Named: names.constant(number.constantId)
      Num.Reading: reading(number)
      Num.Visits: '''read_visits(«at(number.place)»)'''
      Num.Height: '''«names.contour(number.contourId)»(«at(number.place)»)'''
      Num.Manhattan: '''read_manhattan(«names.cells(number.target)», «at(number.place)»)'''
      Num.Unary: '''number_«CText.word(number.function)»(«number(number.operand)»)'''
      Num.Binary: '''number_«CText.word(number.operator)»(«number(number.left)», «number(number.right)»)'''
      default: throw new IllegalArgumentException(number.toString)
    }
  }

  /** A boolean expression. */
  def String test(Cond condition) {
    switch condition {
      Cond.Always: 'true'
      Cond.HeadingIs: '''facing == MOUSE_«condition.heading»'''
      Cond.QuadrantIs: '''«quadrant(condition)» == «condition.quadrant»'''
      Cond.In: '''is_at(«names.cells(condition.cells)»)'''
      Cond.Compare: '''«number(condition.left)» «condition.relation.symbol» «number(condition.right)»'''
      Cond.And: condition.operands.map[Cond part|grouped(part, test(part))].join(' && ')
      Cond.Or: condition.operands.map[Cond part|grouped(part, test(part))].join(' || ')
      Cond.Not: '''!(«test(condition.operand)»)'''
      Cond.Offers: '''(«meeting(condition.operand)») != NO_WAYS'''
      Cond.Fact: '''is_«CText.word(condition)»()'''
      default: throw new IllegalArgumentException(condition.toString)
    }
  }

  /** Those of `ways` that meet a condition. */
  def String meeting(Cond condition) {
    if (condition instanceof Cond.Always) 'ways' else 'ways & ' + grouped(condition, sides(condition))
  }

  def private String sides(Cond condition) {
    switch condition {
      Cond.Always: 'ways'
      case !condition.isPerWay: '''(«grouped(condition, test(condition))» ? ways : 0)'''
      Cond.Side: 'MOUSE_' + condition.direction
      Cond.Toward: '''way_toward(MOUSE_«condition.heading»)'''
      Cond.In: '''ways_into(«names.cells(condition.cells)», ways)'''
      Cond.And: condition.operands.map[Cond part|grouped(part, sides(part))].join(' & ')
      Cond.Or: condition.operands.map[Cond part|grouped(part, sides(part))].join(' | ')
      Cond.Not: '''(ANY_WAY ^ «grouped(condition.operand, sides(condition.operand))»)'''
      default: '''ways_meeting(«measure(test(condition))», ways)'''
    }
  }

  def private String reading(Num.Reading reading) {
    switch reading {
      case WIDTH, case HEIGHT: reading.toString
      case GOAL_X, case GOAL_Y: CText.literal(names.evaluator.value(reading))
      case X, case Y: '''read_«CText.word(reading)»(HERE)'''
      case NEXT_X: 'read_x(way)'
      case NEXT_Y: 'read_y(way)'
      case WAYS: 'read_ways(ways)'
      case MOVES, case PHASE_MOVES: '''read_«CText.word(reading)»()'''
      case TURN, case DRIVEN: '''read_«CText.word(reading)»(way)'''
    }
  }

  /** Around no cells at all is around the whole maze. */
  def private String quadrant(Cond.QuadrantIs condition) {
    val List<Cell> cells = if (condition.around.present) names.evaluator.cells(condition.around.get) else #[]
    if (cells.empty) {
      'quadrant_from(WIDTH / 2, HEIGHT / 2)'
    } else {
      '''quadrant_from(«middle(cells.map[Cell it|x])», «middle(cells.map[Cell it|y])»)'''
    }
  }

  def private static int middle(List<Integer> coordinates) {
    Quadrant.middle(coordinates.min, coordinates.max)
  }

  def private static String grouped(Cond condition, String text) {
    if (condition instanceof Cond.And || condition instanceof Cond.Or) '(' + text + ')' else text
  }

  def private static String at(Place place) {
    if (place === Place.HERE) 'HERE' else 'way'
  }
}
