package org.micromouse.dsl.generator.java

import java.util.IdentityHashMap
import java.util.List
import java.util.Map
import org.micromouse.dsl.generator.Routine
import org.micromouse.dsl.plan.Step

/**
 * The rules as methods, from a set of ways to those that they keep. A step inside a rule gets a
 * method of its own only if it needs more than a short expression, or reports to the tracer.
 */
package class JavaRules {
  /** In characters. This also keeps a table that repeats an entry within the size of a method. */
  static val int LONGEST_INLINED = 100

  val JavaNames names
  val Map<Step, String> inlined = new IdentityHashMap
  val List<CharSequence> calleesFirst = newArrayList

  new(JavaNames names, JavaValues values, JavaConditions conditions, boolean isTraced) {
    this.names = names
    for (Routine routine : names.routines.all) {
      val JavaStep.Body body = routine.step.accept(new JavaStep(routine, this, names, values, conditions, isTraced))
      if (body.expression !== null && body.expression.length <= LONGEST_INLINED && !isTraced &&
        !routine.isWholeRule) {
        inlined.put(routine.step, body.expression)
      } else {
        calleesFirst += method(routine, body)
      }
    }
  }

  /** Each before those that it calls. */
  def List<CharSequence> methods() {
    calleesFirst.reverseView
  }

  /** An expression for what a step keeps of `ways`. */
  def String apply(Step step) {
    inlined.get(step) ?: names.routines.of(step) + '(ways)'
  }

  /** Tells apart the methods of a rule that is used with several arguments. */
  def private static String head(Routine routine) {
    if (routine.wholeRule && routine.owner.get.hasArguments) routine.owner.get.name + ' = ' else ''
  }

  def private static CharSequence method(Routine routine, JavaStep.Body body) '''
    «JavaText.comment(routine.doc)»
    «JavaText.comment(routine.origin.fileAndLine + ': ' + head(routine) + routine.step.origin.brief)»
    private int «routine.name»(int ways) {
      «body.statements»
    }
  '''
}
