package org.micromouse.dsl.generator.java

import java.util.List
import java.util.Map
import java.util.OptionalInt
import org.micromouse.dsl.generator.Routine
import org.micromouse.dsl.plan.Cond
import org.micromouse.dsl.plan.Num
import org.micromouse.dsl.plan.Place
import org.micromouse.dsl.plan.Step
import org.micromouse.dsl.plan.Table

/** The code of one step, which narrows the variable `ways`. */
package class JavaStep implements Step.Visitor<JavaStep.Body> {
  /** Statements that return what is kept, and the same as an expression if one is enough. */
  static class Body {
    public val CharSequence statements
    public val String expression

    new(CharSequence statements, String expression) {
      this.statements = statements
      this.expression = expression
    }
  }

  static val int NO_MATCH = -1

  /** The most conditions that `Ways.prefer` takes. */
  static val int MOST_PREFERENCES = 4

  val Routine routine
  val JavaRules rules
  val JavaNames names
  val extension JavaValues values
  val extension JavaConditions conditions
  val boolean isTraced

  new(Routine routine, JavaRules rules, JavaNames names, JavaValues values, JavaConditions conditions,
    boolean isTraced) {
    this.routine = routine
    this.rules = rules
    this.names = names
    this.values = values
    this.conditions = conditions
    this.isTraced = isTraced
  }

  override Body visitPrefer(Step.Prefer prefer) {
    if (isTraced) {
      return tracedPrefer(prefer.conditions)
    }
    val List<String> tries = newArrayList
    for (List<Cond> batch : batches(prefer.conditions)) {
      tries += firstMet(batch)
    }
    if (tries.size == 1) {
      return returning(tries.head)
    }
    block('''
      int kept = «tries.head»;
      «FOR String next : tries.subList(1, tries.size - 1)»
        kept = kept != Ways.NONE ? kept : «next»;
      «ENDFOR»
      return kept != Ways.NONE ? kept : «tries.lastOrNull»;
    ''')
  }

  override Body visitExtreme(Step.Extreme step) {
    val Num value = step.value
    if (value instanceof Num.Height) {
      if (step.isLowest && value.place === Place.BEYOND && !isTraced) {
        return returning(names.contour(value.contourId) + '.lowest(ways)')
      }
    }
    block('''
      int kept = Ways.NONE;
      int best = Integer.«IF step.isLowest»MAX«ELSE»MIN«ENDIF»_VALUE;
      for (int way = Ways.FRONT; way <= ways; way <<= 1) {
        if ((ways & way) != 0) {
          int value = «IF isTraced»tracer.valued(way, «number(value)»)«ELSE»«number(value)»«ENDIF»;
          if (value «IF step.isLowest»<«ELSE»>«ENDIF»= best) {
            kept = value == best ? kept | way : way;
            best = value;
          }
        }
      }
      return «reported(NO_MATCH, 'kept')»;
    ''')
  }

  override Body visitRandom(Step.Random random) {
    returning(reported(NO_MATCH, 'mouse.random(ways)'))
  }

  override Body visitChain(Step.Chain chain) {
    block('''
      «FOR Step step : chain.steps.subList(0, chain.steps.size - 1)»
        ways = «rules.apply(step)»;
      «ENDFOR»
      return «rules.apply(chain.steps.lastOrNull)»;
    ''')
  }

  override Body visitSplit(Step.Split split) {
    if (split.isTable) {
      return block(lookUp(Table.of(split), #[]))
    }
    // What follows a branch that always matches is left out, as javac refuses dead code.
    val int tested = split.conditions.takeWhile[Cond it|!(it instanceof Cond.Always)].size
    block('''
      «FOR int i : 0 ..< tested»
        if («test(split.branches.get(i).condition)») {
          «taking(split, OptionalInt.of(i))»
        }
      «ENDFOR»
      «taking(split, if (tested < split.branches.size) OptionalInt.of(tested) else OptionalInt.empty)»
    ''')
  }

  override Body visitCall(Step.Call call) {
    returning(rules.apply(call))
  }

  /** Java works out all arguments of a call, so only cheap conditions may follow a batch's first. */
  def private static List<List<Cond>> batches(List<Cond> preferences) {
    val List<List<Cond>> batches = newArrayList
    for (Cond condition : preferences) {
      if (batches.empty || batches.lastOrNull.size == MOST_PREFERENCES || !JavaConditions.isCheap(condition)) {
        batches += <Cond>newArrayList
      }
      batches.lastOrNull += condition
    }
    batches
  }

  def private String firstMet(List<Cond> batch) {
    if (batch.size == 1) {
      meeting(batch.head).text
    } else {
      '''Ways.prefer(ways, «FOR Cond condition : batch SEPARATOR ', '»«sides(condition)»«ENDFOR»)'''
    }
  }

  /** The tracer is told which preference matched, so each is tried by itself. */
  def private Body tracedPrefer(List<Cond> preferences) {
    block('''
      int met;
      «FOR int i : 0 ..< preferences.size - 1»
        if ((met = «meeting(preferences.get(i))») != Ways.NONE) {
          return «reported(i, 'met')»;
        }
      «ENDFOR»
      return «reported(preferences.size - 1, meeting(preferences.lastOrNull).text)»;
    ''')
  }

  /** A switch over each axis that the keys leave open. Values with the same code share it. */
  def private String lookUp(Table table, List<Cond> keys) {
    if (keys.size == table.axes.size) {
      return taking(table.split, table.branchAt(keys))
    }
    val List<Cond> axis = table.axes.get(keys.size)
    val Map<String, List<Cond>> cases = axis.groupBy[Cond key|lookUp(table, (keys + #[key]).toList)]
    val String last = cases.keySet.lastOrNull
    if (cases.size == 1) {
      return last
    }
    '''
      switch («equality(axis.head).subject») {
        «FOR String code : cases.keySet»
          «val List<String> constants = cases.get(code).map[Cond key|equality(key).constant]»
          «IF code == last»
            «labelled('default:', code, ' // ' + constants.join(', '))»
          «ELSE»
            «labelled(constants.map[String it|'case ' + it + ':'].join(' '), code, '')»
          «ENDIF»
        «ENDFOR»
      }
    '''
  }

  def private static CharSequence labelled(String label, String code, String comment) '''
    «IF code.contains('\n')»
      «label»«comment»
        «code»
    «ELSE»
      «label» «code»«comment»
    «ENDIF»
  '''

  def private String taking(Step.Split split, OptionalInt branch) {
    val String kept = if (branch.present) rules.apply(split.branches.get(branch.asInt).body) else 'Ways.NONE'
    '''return «reported(branch.orElse(NO_MATCH), kept)»;'''
  }

  def private String reported(int matched, String kept) {
    if (isTraced) '''tracer.kept(«routine.number», «matched», ways, «kept»)''' else kept
  }

  def private static Body returning(String expression) {
    new Body('return ' + expression + ';', expression)
  }

  def private static Body block(CharSequence statements) {
    new Body(statements, null)
  }
}
