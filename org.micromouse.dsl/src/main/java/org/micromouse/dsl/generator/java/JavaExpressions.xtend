package org.micromouse.dsl.generator.java

import java.util.List
import org.micromouse.dsl.plan.Cells
import org.micromouse.dsl.plan.Cond
import org.micromouse.dsl.plan.Num
import org.micromouse.dsl.plan.Place

/** Numbers and conditions. A condition on ways becomes the set of ways that meet it. */
package class JavaExpressions {
  val JavaNames names
  val List<CharSequence> helperMethods = newArrayList

  new(JavaNames names) {
    this.names = names
  }

  /** The methods that the expressions printed so far call. */
  def List<CharSequence> helpers() {
    helperMethods
  }

  def String cells(Cells cells) {
    switch cells {
      Cells.Named: names.region(cells.regionId)
      case Cells.Kept.UNDECIDED: 'proof.undecided()'
      case Cells.Kept.QUICKEST_UNDECIDED: 'quickest.undecided()'
      default: '''mouse.«JavaText.word(cells)»()'''
    }
  }

  def String number(Num number) {
    switch number {
      Num.Literal: Integer.toString(number.value)
      Num.Named: names.constant(number.constantId)
      case Num.Reading.WAYS: 'Ways.count(ways)'
      case Num.Reading.TURN: 'Ways.turn(way)'
      Num.Reading: '''mouse.«JavaText.word(number)»(«IF number.isPerWay»way«ENDIF»)'''
      Num.Visits: if (number.place === Place.HERE) 'mouse.visits()' else 'mouse.visitsBeyond(way)'
      Num.Height: names.contour(number.contourId) + at(number.place)
      Num.Manhattan: names.distance(number.target) + at(number.place)
      Num.Forecast: names.forecast(number.samples) + '.of(ways, way)'
      Num.Unary case number.function === Num.Function.ABS: '''Math.abs(«number(number.operand)»)'''
      Num.Unary: '-' + operand(number.operand)
      Num.Binary: binary(number)
      default: throw new IllegalArgumentException(number.toString)
    }
  }

  /** A boolean expression. */
  def String test(Cond condition) {
    switch condition {
      Cond.Always: 'true'
      Cond.HeadingIs: '''mouse.heading() == Heading.«condition.heading»'''
      Cond.QuadrantIs: '''«quadrant(condition)» == Quadrant.«condition.quadrant»'''
      Cond.In: '''mouse.isAt(«cells(condition.cells)»)'''
      Cond.Compare: '''«number(condition.left)» «condition.relation.symbol» «number(condition.right)»'''
      Cond.And: condition.operands.map[Cond part|grouped(part, test(part))].join(' && ')
      Cond.Or: condition.operands.map[Cond part|grouped(part, test(part))].join(' || ')
      Cond.Not: '''!(«test(condition.operand)»)'''
      Cond.Offers: '''(«meeting(condition.operand)») != Ways.NONE'''
      case Cond.Fact.EXPLORED: 'mouse.isExplored()'
      case Cond.Fact.PROVED: 'proof.holds()'
      case Cond.Fact.QUICKEST_PROVED: 'quickest.isProved()'
      default: throw new IllegalArgumentException(condition.toString)
    }
  }

  /** Those of `ways` that meet a condition. */
  def String meeting(Cond condition) {
    if (condition instanceof Cond.Always) 'ways' else 'ways & ' + grouped(condition, sides(condition))
  }

  def private String sides(Cond condition) {
    switch condition {
      Cond.Always: 'Ways.ANY'
      case !condition.isPerWay: '''(«test(condition)» ? Ways.ANY : Ways.NONE)'''
      Cond.Side: 'Ways.' + condition.direction
      Cond.Toward: '''mouse.toward(Heading.«condition.heading»)'''
      Cond.In: '''mouse.waysInto(«cells(condition.cells)»)'''
      Cond.And: condition.operands.map[Cond part|grouped(part, sides(part))].join(' & ')
      Cond.Or: condition.operands.map[Cond part|grouped(part, sides(part))].join(' | ')
      Cond.Not: '~' + grouped(condition.operand, sides(condition.operand))
      default: wayByWay(condition) + '(ways)'
    }
  }

  def private String wayByWay(Cond condition) {
    val String name = names.newMethod('waysMeeting' + (helperMethods.size + 1))
    val String holds = test(condition)
    helperMethods += '''
      private int «name»(int ways) {
        int met = Ways.NONE;
        for (int way = Ways.FRONT; way <= ways; way <<= 1) {
          if ((ways & way) != 0 && «holds») {
            met |= way;
          }
        }
        return met;
      }
    '''
    name
  }

  def private String binary(Num.Binary it) {
    switch operator {
      case ADD: '''«operand(left)» + «operand(right)»'''
      case SUBTRACT: '''«operand(left)» - «operand(right)»'''
      case MULTIPLY: '''«operand(left)» * «operand(right)»'''
      case DIVIDE: '''Numbers.divide(«number(left)», «number(right)»)'''
      case REMAINDER: '''Numbers.remainder(«number(left)», «number(right)»)'''
      case MIN: '''Math.min(«number(left)», «number(right)»)'''
      case MAX: '''Math.max(«number(left)», «number(right)»)'''
    }
  }

  def private String operand(Num number) {
    val String text = number(number)
    val boolean infix = switch number {
      Num.Binary: number.operator.compareTo(Num.Operator.MULTIPLY) <= 0
      default: text.startsWith('-')
    }
    if (infix) '(' + text + ')' else text
  }

  def private String quadrant(Cond.QuadrantIs it) {
    if (around.present) '''mouse.quadrantAround(«cells(around.get)»)''' else 'mouse.quadrant()'
  }

  def private static String grouped(Cond condition, String text) {
    if (condition instanceof Cond.And || condition instanceof Cond.Or) '(' + text + ')' else text
  }

  def private static String at(Place place) {
    if (place === Place.HERE) '.here()' else '.beyond(way)'
  }
}
