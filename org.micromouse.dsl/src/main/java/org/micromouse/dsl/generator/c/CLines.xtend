package org.micromouse.dsl.generator.c

import java.util.List
import java.util.Map
import org.micromouse.dsl.plan.Action
import org.micromouse.dsl.plan.Flood
import org.micromouse.dsl.plan.Instruction
import org.micromouse.dsl.plan.Line
import org.micromouse.runtime.grid.Crossroad

/** A strategy's lines as the cases of one function. The end of a repeat is a case of its own. */
package class CLines {
  val CNames names
  val CRules rules

  /** The line of each case; a repeat's comes twice. */
  val List<Line> cases = newArrayList
  val Map<Integer, Integer> firstCase = newHashMap
  val Map<Integer, Integer> lastCase = newHashMap

  new(CNames names, CRules rules) {
    this.names = names
    this.rules = rules
    for (Instruction it : names.instructions) {
      cases += line
      if (isEndOfRepeat) lastCase.put(line.number, position) else firstCase.put(line.number, position)
    }
  }

  def CharSequence all() '''
    /* ---- The strategy's lines. */

    #define LINE_COUNT «cases.size»

    static uint16_t next_line;
    «FOR Line line : names.lines.filter[Line it|lastCase.containsKey(number)]»
      static «IF line.until.present»round_t«ELSE»uint16_t«ENDIF» round_«line.number»;
    «ENDFOR»
    «FOR Line line : names.lines.filter[Line it|until.present]»

      «rules.condition('until_' + line.number, line.until.get)»
    «ENDFOR»

    /* Runs the next line, and tells whether that has begun a phase. */
    static bool run_line(void) {
      switch (next_line++) {
        «FOR int index : 0 ..< cases.size»
          «val Line line = cases.get(index)»
          «IF firstCase.get(line.number) == index»
            case «index»: «CText.comment(line.action.origin.fileAndLine + ': ' + line.text)»
              «begin(line)»
          «ELSE»
            case «index»: «CText.comment('the end of ' + line.text)»
              «endRound(line)»
          «ENDIF»
        «ENDFOR»
      }
      return false;
    }
  '''

  /** For mms: the first contour that each phase's rule reads, else the one to the goal. */
  def CharSequence contourToShow() '''
    static void weigh_phase_contour(void) {
      switch (phase_number) {
        «FOR Line line : names.lines.filter[Line it|rule.present]»
          «FOR Flood it : names.usage.firstContourOf(line.rule.get).stream.toList»
            case «line.number»:
              weigh(«rules.aim(it)», «turnWeight»);
              break;
          «ENDFOR»
        «ENDFOR»
        default:
          weigh(goal_cells, POSSIBLE, 0);
      }
    }
  '''

  def private CharSequence begin(Line line) {
    val int number = line.number
    switch it : line.action {
      Action.Search: '''return begin_search(«number», «names.rule(rule)», until_«number»);'''
      Action.Explore:
        '''return begin_explore(«number», «names.rule(rule)», until_«number», «crossroads(returnTo)»);'''
      Action.Go: '''return begin_phase(GO, «number», «names.cells(target)»);'''
      Action.Sprint case route === Action.Best.QUICKEST: '''return begin_race(«number», «names.cells(target)»);'''
      Action.Sprint: '''return begin_phase(SPRINT, «number», «names.cells(target)»);'''
      Action.CompleteDeadEnds: '''
        complete_dead_ends();
        break;
      '''
      Action.Repeat: '''
        round_«number» = 0;
        break;
      '''
      Action.RepeatUntil: '''
        if (until_«number»()) {
          next_line = «lastCase.get(number) + 1»;
        } else {
          round_recurs(&round_«number»);
        }
        break;
      '''
      default: throw new IllegalArgumentException(toString)
    }
  }

  def private CharSequence endRound(Line line) {
    val Action action = line.action
    val int body = firstCase.get(line.number) + 1
    '''
      «IF action instanceof Action.Repeat»
        if (++round_«line.number» < «action.times») {
          next_line = «body»;
        }
      «ELSE»
        if (!until_«line.number»()) {
          next_line = «body»;
          end_run(round_recurs(&round_«line.number») ? MOUSE_RECURRED : MOUSE_RUNNING);
        }
      «ENDIF»
      break;
    '''
  }

  def private static String crossroads(Crossroad returnTo) {
    if (returnTo === Crossroad.LATEST) 'latest_crossroad' else 'crossroad_cells'
  }
}
