package org.micromouse.dsl.generator.c

import org.micromouse.dsl.generator.GeneratorOptions
import org.micromouse.runtime.grid.Numbers
import java.util.List
import org.micromouse.dsl.generator.Fingerprint
import org.micromouse.dsl.generator.GeneratedFile
import org.micromouse.dsl.generator.GeneratorException
import org.micromouse.dsl.plan.Input
import org.micromouse.dsl.plan.Plan
import org.micromouse.dsl.plan.StrategyPlan
import org.micromouse.runtime.engine.SavedMap

/** The two files of a strategy: a header for the robot's code, and the strategy itself. */
package class CModule {
  val String name
  val CStrategy strategy
  val CLines lines
  val CContours contours
  val String body
  val EngineSettings settings

  new(Plan plan, StrategyPlan strategyPlan, String name, GeneratorOptions options) {
    this.name = name
    strategy = new CStrategy(plan, strategyPlan)
    if (options.hasRuntimeMaze) {
      strategy.needing(Feature.RUNTIME_MAZE, '')
    }
    CRules.defineAll(strategy)
    lines = new CLines(strategy)
    contours = new CContours(strategy)
    if (options.main.present) {
      if (strategy.usage.reads(Input.CLOCK) || strategy.usage.reads(Input.SWITCHES)) {
        throw new GeneratorException(strategyPlan.origin,
          'mms has no clock and no switches to give to C; `mouse mms` gives it the simulated time')
      }
      contours.defineContourToShow
    }
    // Printing asks for features and robots, so the settings come after it.
    body = printBody
    settings = new EngineSettings(strategy.layout, strategyPlan.contest.contest, strategy.features,
      contours.valuedCount, strategy.valuesAtCells.size, contours.maxTurnWeight, strategyPlan.seed,
      new CRobots(strategy).packing)
  }

  def String getName() {
    name
  }

  def EngineSettings getSettings() {
    settings
  }

  def List<CFunction> getFunctions() {
    strategy.functions
  }

  def RamUse ramUse() {
    val EngineVariables engine = new EngineVariables(settings)
    val int repeats = lines.counters.size * Short.BYTES + lines.rounds.size * engine.repeatRound
    new RamUse(engine.total + repeats, StackAllowance.bytesOf(strategy, settings))
  }

  def String source() {
    '''
      «mark»
      #include "«name».h"

      /* The maze and the contest that this code is made for. */
      «settings.mazeMacros.join('\n')»

      /* What this strategy needs of the engine. */
      «FOR String line : settings.featureMacros»
        «line»
      «ENDFOR»
      #define LINE_COUNT «lines.count»
      #define FINGERPRINT «String.format('0x%08xUL', Fingerprint.of(strategy.plan, strategy.strategy))»
      #define MOUSE_API(function) «name»_##function
      #define MOUSE_ENGINE_VERSION «CEngine.VERSION»
      #include "«CEngine.FILE_NAME»"
      «body»
    '''
  }

  def private String printBody() {
    val CMaze maze = new CMaze(strategy)
    val List<CFunction> usedEarly = strategy.functionsUsedEarly
    '''
      «maze.constants»
      «maze.fixedCells»
      «new CRobots(strategy).tables»
      «IF !lines.counters.empty || !lines.rounds.empty»

        /* What each repeat remembers between its rounds. */
        «FOR String counter : lines.counters»
          static uint16_t «counter»;
        «ENDFOR»
        «FOR String round : lines.rounds»
          static repeat_round_t «round»;
        «ENDFOR»
      «ENDIF»
      «IF !usedEarly.empty»

        «FOR CFunction function : usedEarly»
          «function.signature»;
        «ENDFOR»
      «ENDIF»
      «FOR CFunction function : strategy.functions»

        «function.definition»
      «ENDFOR»
      «IF !strategy.usage.contours.empty»

        int32_t «name»_contour(uint8_t contour, uint8_t x, uint8_t y) {
          «contours.queries(name).join('\n')»
          return UNREACHABLE;
        }
      «ENDIF»
    '''
  }

  def String header() '''
    «mark»
    «CText.comment(strategy.strategy.doc)»
    #ifndef MOUSE_STRATEGY_«name»
    #define MOUSE_STRATEGY_«name»

    «CEngine.types»

    /* The maze that this code is made for. */
    #define «name»_WIDTH «strategy.layout.width»
    #define «name»_HEIGHT «strategy.layout.height»

    /* It needs «ramUse.inWords». */
    #define «name»_RAM_BYTES «ramUse.total»

    #define «name»_MAP_BYTES «SavedMap.length(strategy.layout)»

    «new CRobots(strategy).declarations(name)»

    #ifdef __cplusplus
    extern "C" {
    #endif

    «publicFunctions»

    #ifdef __cplusplus
    }
    #endif

    #endif
  '''

  /** The engine defines these, through the macro MOUSE_API. */
  def private CharSequence publicFunctions() '''
    /* Forgets everything and stands at the start. Call it before any other function. */
    void «name»_reset(mouse_sensors sensors);

    «IF strategy.hasRuntimeMaze»
      /* Forgets everything, for a maze of this size whose goal has these two corners. It changes
         nothing and gives false if the maze is too large, or the start or goal lies outside it. */
      bool «name»_set_maze(uint8_t width, uint8_t height, uint8_t x0, uint8_t y0, uint8_t x1, uint8_t y1);

    «ENDIF»
    /* Takes the walls of the cell that the last move led to, and gives the next move. It does not
       block, so a robot may ask about the cell that it is about to enter while it is still moving. */
    mouse_move «name»_step(uint8_t walls);

    /* A step in which some sides were not read; the map keeps what it has for them. If one of them
       is unknown the mouse asks once more, with a move of no cells, and then goes by what it knows. */
    mouse_move «name»_step_without(uint8_t walls, uint8_t unread);

    /* From now on the moves of a search run on through known cells, and tell their next_turn. */
    void «name»_look_ahead(void);

    /* From now on a crash makes the mouse forget what it learnt in its last steps, up to 8. */
    void «name»_forget_after_crash(uint8_t cells);

    /* The last move hit something after so many whole cells, and the run ends. It may have been a
       skid, so the map stays as it is until the mouse has read that cell again. */
    void «name»_crashed(uint8_t cells_driven);

    /* The robot was picked up during the last move. The run ends. */
    void «name»_picked_up(void);

    /* The robot is back at its start, with all that it knew. It takes up its current phase again, or
       its next line if that phase was a sprint with a robot of its own. */
    void «name»_restart(void);

    /* The robot is back at its start, and begins its first phase again with the map that it has. */
    void «name»_run_again(void);

    /* Writes the map as «name»_MAP_BYTES bytes, in order. The Java engine writes the same ones. */
    void «name»_save_map(mouse_byte_writer writer);

    /* Begins a new run with a saved map, whose walls can be doubted. It reads the bytes twice, and
       changes nothing if it refuses them. */
    mouse_restoring «name»_restore_map(mouse_byte_reader reader);

    /* Keeps every input in a buffer of so many bytes, from the next reset on, for `mouse replay`. A
       byte holds nearly two steps, and a restored map takes «name»_MAP_BYTES. */
    void «name»_record(uint8_t *buffer, uint16_t size);

    /* Prints what has been recorded since the last call as lines of text, and frees the buffer. */
    void «name»_print_log(void (*put)(char));

    /* The cell that the last move leads to, or where the run ended. */
    uint8_t «name»_x(void);
    uint8_t «name»_y(void);

    /* The number of the current phase's line in the strategy, from 1; 0 before the first step. */
    uint16_t «name»_phase(void);
    «IF settings.usesAny(Feature.CLOCK)»

      /* Your code defines this: the whole seconds since the contest session began. */
      uint16_t «name»_read_seconds(void);
    «ENDIF»
    «IF settings.usesAny(Feature.SWITCHES)»

      /* Your code defines this: the switches that are on. The lowest bit is switch 1. */
      uint8_t «name»_read_switches(void);
    «ENDIF»
    «IF settings.usesAny(Feature.RUNS)»

      /* The runs that the contest has left. Keep them over a power cut, and set them after it. */
      uint16_t «name»_runs_left(void);
      void «name»_set_runs_left(uint16_t runs);
    «ENDIF»

    /* After a move with is_sprint: whether the rest of the sprint comes as motion commands. If so, the
       robot makes the move's turn on the spot and drives each next_leg up to MOUSE_STOP. */
    bool «name»_begin_legs(bool diagonals);

    /* The next motion command, after begin_legs or after a move with has_route. */
    mouse_leg «name»_next_leg(void);

    /* The robot has driven all the legs. */
    void «name»_drove_route(void);

    /* The robot hit a wall after crossing so many passages of the legs. The run ends. */
    void «name»_crashed_on_route(uint16_t cells_driven);

    /* What the map says of one side of a cell: MOUSE_UNKNOWN, MOUSE_OPEN or MOUSE_WALL. */
    uint8_t «name»_wall(uint8_t x, uint8_t y, uint8_t heading);

    /* Whether the map shows that no route from start to goal is shorter than a known one. */
    bool «name»_is_proved(void);
    «IF !strategy.usage.contours.empty»

      /* A contour's value in a cell: 1 in its target, and «Numbers.UNREACHABLE» where no route leads. */
      enum { «contours.constants(name).join(', ')» };
      int32_t «name»_contour(uint8_t contour, uint8_t x, uint8_t y);
    «ENDIF»
  '''

  def private String mark() {
    CText.comment(GeneratedFile.notice(strategy.plan))
  }
}
