package org.micromouse.dsl.generator.java

import java.util.List
import org.micromouse.dsl.generator.Routine
import org.micromouse.dsl.generator.java.JavaGenerator.Build
import org.micromouse.dsl.plan.Cond
import org.micromouse.dsl.plan.Num
import org.micromouse.dsl.plan.Place
import org.micromouse.dsl.plan.Step

/** The method of a rule or a step: from a set of ways to those that it keeps. */
package class JavaRules {
  static val int NO_MATCH = -1

  val JavaNames names
  val extension JavaExpressions expressions
  val Build build

  new(JavaNames names, JavaExpressions expressions, Build build) {
    this.names = names
    this.expressions = expressions
    this.build = build
  }

  def CharSequence method(Routine routine) '''
    «JavaText.comment(routine.doc)»
    «JavaText.comment(routine.origin.fileAndLine + ': ' + routine.step.origin.brief)»
    private int «routine.name»(int ways) {
      «body(routine, routine.step)»
    }
  '''

  def private CharSequence body(Routine routine, Step step) {
    switch step {
      Step.Prefer: prefer(routine, step.preferences)
      Step.Extreme: extreme(routine, step)
      Step.Random: result(routine, NO_MATCH, 'mouse.random(ways)')
      Step.Split: split(routine, step.branches)
      Step.Chain: chain(step.steps)
      default: '''return «call(step, 'ways')»;'''
    }
  }

  def private CharSequence prefer(Routine routine, List<Step.Preference> preferences) '''
    «FOR int i : 0 ..< preferences.size»
      «IF i == 0»int «ENDIF»met = «meeting(preferences.get(i).condition)»;
      «IF i < preferences.size - 1»
        if (met != Ways.NONE) {
          «result(routine, i, 'met')»
        }
      «ELSE»
        «result(routine, i, 'met')»
      «ENDIF»
    «ENDFOR»
  '''

  def private CharSequence extreme(Routine routine, Step.Extreme step) {
    val boolean lowest = step.aim === Step.Aim.LOWEST
    val Num value = step.value
    if (value instanceof Num.Height) {
      if (lowest && value.place === Place.BEYOND && build !== Build.TRACED) {
        return '''return «names.contour(value.contourId)».lowest(ways);'''
      }
    }
    '''
      int kept = Ways.NONE;
      int best = Integer.«IF lowest»MAX«ELSE»MIN«ENDIF»_VALUE;
      for (int way = Ways.FRONT; way <= ways; way <<= 1) {
        if ((ways & way) != 0) {
          int value = «IF build === Build.TRACED»tracer.valued(way, «number(value)»)«ELSE»«number(value)»«ENDIF»;
          if (value «IF lowest»<«ELSE»>«ENDIF»= best) {
            kept = value == best ? kept | way : way;
            best = value;
          }
        }
      }
      «result(routine, NO_MATCH, 'kept')»
    '''
  }

  /** What follows a branch that always matches is left out, as javac refuses dead code. */
  def private CharSequence split(Routine routine, List<Step.Branch> branches) {
    val int tested = branches.takeWhile[Step.Branch it|!(condition instanceof Cond.Always)].size
    '''
      «FOR int i : 0 ..< tested»
        if («test(branches.get(i).condition)») {
          «result(routine, i, call(branches.get(i).body, 'ways'))»
        }
      «ENDFOR»
      «IF tested < branches.size»
        «result(routine, tested, call(branches.get(tested).body, 'ways'))»
      «ELSE»
        «result(routine, NO_MATCH, 'Ways.NONE')»
      «ENDIF»
    '''
  }

  def private CharSequence chain(List<Step> steps) '''
    int kept = «call(steps.head, 'ways')»;
    «FOR Step step : steps.subList(1, steps.size - 1)»
      kept = «call(step, 'kept')»;
    «ENDFOR»
    return «call(steps.get(steps.size - 1), 'kept')»;
  '''

  def private String call(Step step, String ways) {
    '''«names.routines.of(step)»(«ways»)'''
  }

  def private String result(Routine routine, int matched, String kept) {
    if (build === Build.TRACED) {
      '''return tracer.kept(«routine.number», «matched», ways, «kept»);'''
    } else {
      '''return «kept»;'''
    }
  }
}
