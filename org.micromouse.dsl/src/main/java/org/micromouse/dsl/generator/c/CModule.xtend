package org.micromouse.dsl.generator.c

import java.util.Arrays
import org.micromouse.dsl.generator.GeneratedFile
import org.micromouse.dsl.plan.Plan
import org.micromouse.dsl.plan.StrategyPlan
import org.micromouse.runtime.engine.SavedMap

/** The two files of a strategy: its own code set between the engine's, less all that is unused. */
package class CModule {
  val StrategyPlan strategy
  val String name
  val CNames names
  val CLines lines
  val String whole
  val Pruner firmware

  new(Plan plan, StrategyPlan strategy, String name) {
    this.strategy = strategy
    this.name = name
    names = new CNames(plan, strategy)
    val CRules rules = new CRules(names)
    lines = new CLines(names, rules)
    whole = code(new CMaze(names, strategy), rules).toString
    firmware = new Pruner(opening('') + whole)
  }

  def RamUse ramUse() {
    new RamUse(StaticData.bytesOf(engine('types.h') + source), StackAllowance.bytesOf(names, firmware))
  }

  def String source() {
    firmware.text
  }

  def String mmsProgram() {
    val String includes = #['signal', 'stdio', 'stdlib', 'string'].map[String it|'#include <' + it + '.h>\n'].join
    new Pruner(opening(includes) + whole + '\n' + lines.contourToShow + '\n' +
      engine('mms_link.c', 'mms_display.c', 'mms_main.c')).text
  }

  def String header() {
    firmware.resolve('''
      «mark»
      «CText.comment(strategy.doc)»
      #ifndef MOUSE_STRATEGY_«name»
      #define MOUSE_STRATEGY_«name»

      #include <stdbool.h>
      #include <stdint.h>

      «engine('types.h')»

      /* The maze that this code is made for. */
      #define «name»_WIDTH «names.layout.width»
      #define «name»_HEIGHT «names.layout.height»

      /* It needs «ramUse.inWords». */
      #define «name»_RAM_BYTES «ramUse.total»

      #define «name»_MAP_BYTES «SavedMap.length(names.layout)»

      #ifdef __cplusplus
      extern "C" {
      #endif

      «engine('interface.h')»

      #ifdef __cplusplus
      }
      #endif

      #endif
    ''')
  }

  def private String opening(String includes) '''
    «mark»
    #include "«name».h"
    #include <stddef.h>
    «includes»

  '''

  def private CharSequence code(CMaze maze, CRules rules) '''
    «maze.settings»

    «engine('grid.c')»

    «maze.fixedCells»

    «engine('numbers.c', 'map.c', 'wave.c', 'dead_ends.c', 'proof.c', 'crossroads.c')»

    «maze.robot»

    «engine('lattice.c', 'times.c', 'course.c', 'race.c', 'targets.c', 'slope.c', 'weights.c')»

    «engine('heights.c', 'odometer.c', 'rules.c', 'guard.c', 'recurrence.c', 'pilot.c')»

    «rules.all»

    «lines.all»

    «engine('mouse.c', 'saved_map.c')»
  '''

  def private String mark() {
    CText.comment(GeneratedFile.notice(names.plan))
  }

  def private String engine(String... files) {
    Arrays.asList(files).map[String file|CText.engineFile(file, name)].join('\n')
  }
}
