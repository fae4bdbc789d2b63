package org.micromouse.dsl.generator.c

import com.google.common.collect.Lists
import java.util.Arrays
import java.util.List
import org.micromouse.dsl.plan.RobotPlan
import org.micromouse.runtime.grid.Layout
import org.micromouse.runtime.motion.Robot
import org.micromouse.runtime.motion.Setting
import org.micromouse.runtime.motion.Turn

/** A strategy's robots, and the times of those that it plans quickest routes for. */
package class CRobots {
  val CStrategy strategy
  val Layout layout

  new(CStrategy strategy) {
    this.strategy = strategy
    layout = strategy.layout
  }

  def CharSequence declarations(String prefix) {
    val List<RobotPlan> robots = strategy.strategy.robots
    '''
      /* The robot of a move, and the initialiser of an array with a mouse_robot for each. */
      enum { «robots.map[RobotPlan it|prefix + '_' + strategy.robot(it)].join(', ')» };
      #define «prefix»_ROBOTS {«robots.map[RobotPlan it|speeds].join(', ')»}
    '''
  }

  def private String speeds(RobotPlan it) {
    val Robot sized = robot.with(Setting.CELL_SIZE, robot.cellSizeIn(layout.width, layout.height))
    val Iterable<Setting> settings = Arrays.asList(Setting.values).filter[Setting it|it !== Setting.SKIDS]
    '{' + settings.map[Setting it|sized.get(it)].join(', ') + '}'
  }

  def CharSequence tables() {
    val boolean proves = strategy.features.contains(Feature.QUICKEST_PROOF)
    val String proved = if (proves) strategy.times(strategy.strategy.robot)
    '''
      «FOR RobotPlan robot : strategy.timedRobots»

        «table(robot)»
      «ENDFOR»
      «IF proves»

        static const robot_times_t *robot_to_prove(void) {
          return &«proved»;
        }
      «ENDIF»
    '''
  }

  def RouteTable.Packing packing() {
    RouteTable.Packing.of(strategy.timedRobots.map[RobotPlan it|new RouteTable(robot, layout)].toList)
  }

  def private CharSequence table(RobotPlan robot) {
    val RouteTable table = new RouteTable(robot.robot, layout)
    val String legs = 'legs_' + strategy.times(robot)
    '''
      «CText.comment('The times of the robot ' + robot.name + ' in cells of ' + table.cellSize + ' mm, in tenths of a millisecond.')»
      static const legs_t «legs»[] = {
        «FOR Turn last : Turn.values»
          /* after MOUSE_«last.name» */
          «FOR String row : table.rowsAfter(last)»
            «row»,
          «ENDFOR»
        «ENDFOR»
      };
      static const int32_t rests_«strategy.times(robot)»[] = {
        «FOR List<Integer> line : Lists.partition(table.leastRests, 10)»
          «line.join(', ')»,
        «ENDFOR»
      };
      static const robot_times_t «strategy.times(robot)» = {
        «table.turns»,
        «table.leastLags»,
        «table.mostLags»,
        «table.firstRows(legs)»,
        rests_«strategy.times(robot)», «table.longestRoute»
      };
    '''
  }
}
