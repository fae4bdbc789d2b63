package org.micromouse.dsl.generator.c

import java.util.List
import org.micromouse.dsl.generator.Routine
import org.micromouse.dsl.plan.Cond
import org.micromouse.dsl.plan.Constant
import org.micromouse.dsl.plan.Flood
import org.micromouse.dsl.plan.Num
import org.micromouse.dsl.plan.Place
import org.micromouse.dsl.plan.Step

/** A strategy's constants and contours, and a function for each rule and step. */
package class CRules {
  val CNames names
  val extension CExpressions expressions

  new(CNames names) {
    this.names = names
    expressions = new CExpressions(names)
  }

  def CharSequence all() {
    val List<Flood> contours = names.usage.contours
    '''
      /* ---- The strategy's rules. */
      «FOR Constant it : names.usage.constants»

        «CText.comment(doc + '\n' + origin.fileAndLine)»
        #define «names.constant(id)» ((int32_t)«CText.literal(names.evaluator.value(new Num.Named(id)))»)
      «ENDFOR»
      «FOR int slot : 0 ..< contours.size»

        «contour(contours.get(slot), slot)»
      «ENDFOR»
      «FOR Routine routine : names.routines.all»

        «function(routine)»
      «ENDFOR»
    '''
  }

  /** The condition after `until`, as a function. */
  def CharSequence condition(String name, Cond until) {
    val String holds = test(until)
    '''
      «takeMeasures»
      static bool «name»(void) {
        return «holds»;
      }
    '''
  }

  /** The arguments by which the engine knows a contour. */
  def String aim(Flood it) {
    names.cells(target) + ', ' + through
  }

  def private CharSequence contour(Flood it, int slot) '''
    «CText.comment(doc + '\n' + origin.fileAndLine)»
    static int32_t «names.contour(id)»(uint8_t way) {
      «IF turnWeight == 0»
        return plain_height(«slot», «aim», way);
      «ELSE»
        return weighted_height(«slot», «aim», «turnWeight», way);
      «ENDIF»
    }
  '''

  def private CharSequence function(Routine routine) {
    val String body = body(routine.step).toString
    '''
      «takeMeasures»
      «CText.comment(routine.doc)»
      «CText.comment(routine.origin.fileAndLine + ': ' + routine.step.origin.brief)»
      static uint8_t rule_«routine.name»(uint8_t ways) {
        «body»
      }
    '''
  }

  def private CharSequence body(Step step) {
    switch step {
      Step.Prefer: prefer(step.preferences)
      Step.Extreme: '''return «extreme(step)»;'''
      Step.Random: 'return random_way(ways);'
      Step.Split: split(step.branches)
      Step.Chain: chain(step.steps)
      default: '''return «names.rule(step)»(ways);'''
    }
  }

  def private CharSequence prefer(List<Step.Preference> preferences) '''
    uint8_t met = «meeting(preferences.head.condition)»;
    «FOR Step.Preference it : preferences.tail»
      met = met ? met : «meeting(condition)»;
    «ENDFOR»
    return met;
  '''

  def private String extreme(Step.Extreme step) {
    val Num value = step.value
    if (value instanceof Num.Height) {
      val Flood contour = names.plan.contour(value.contourId)
      if (step.aim === Step.Aim.LOWEST && value.place === Place.BEYOND && contour.turnWeight == 0) {
        return '''lowest_ways(«aim(contour)», ways)'''
      }
    }
    '''extreme_ways(«step.aim», «measure(number(value))», ways)'''
  }

  def private CharSequence split(List<Step.Branch> branches) '''
    «FOR Step.Branch it : branches»
      «IF condition instanceof Cond.Always»
        return «names.rule(body)»(ways);
      «ELSE»
        if («test(condition)») {
          return «names.rule(body)»(ways);
        }
      «ENDIF»
    «ENDFOR»
    «IF !branches.exists[Step.Branch it|condition instanceof Cond.Always]»
      return NO_WAYS;
    «ENDIF»
  '''

  def private CharSequence chain(List<Step> steps) '''
    «FOR Step step : steps»
      ways = «names.rule(step)»(ways);
    «ENDFOR»
    return ways;
  '''
}
