package org.micromouse.dsl.generator.java

import com.google.common.collect.Lists
import java.util.Arrays
import java.util.List
import org.micromouse.dsl.generator.Fingerprint
import org.micromouse.dsl.generator.GeneratedFile
import org.micromouse.dsl.generator.GeneratorOptions
import org.micromouse.dsl.generator.java.JavaGenerator.Build
import org.micromouse.dsl.plan.Arena
import org.micromouse.dsl.plan.Cells
import org.micromouse.dsl.plan.Constant
import org.micromouse.dsl.plan.Flood
import org.micromouse.dsl.plan.Input
import org.micromouse.dsl.plan.Instruction
import org.micromouse.dsl.plan.Line
import org.micromouse.dsl.plan.Origin
import org.micromouse.dsl.plan.Plan
import org.micromouse.dsl.plan.RegionPlan
import org.micromouse.dsl.plan.RobotPlan
import org.micromouse.dsl.plan.StrategyPlan
import org.micromouse.dsl.plan.Usage
import org.micromouse.dsl.plan.Watch
import org.micromouse.runtime.engine.state.Counter
import org.micromouse.runtime.grid.Cell
import org.micromouse.runtime.grid.Layout
import org.micromouse.runtime.motion.ContestRule
import org.micromouse.runtime.motion.Quantity
import org.micromouse.runtime.motion.Setting

/** The class of one strategy: its declarations as fields, its phases, and its rules. */
package class JavaClass {
  val Plan plan
  val StrategyPlan strategy
  val JavaNames names
  val Usage usage
  val extension JavaValues values
  val extension JavaConditions conditions
  val JavaRules rules
  val List<Watch> watches
  val List<Instruction> phases

  new(Plan plan, StrategyPlan strategy, JavaNames names, Build build) {
    this.plan = plan
    this.strategy = strategy
    this.names = names
    usage = names.usage
    phases = if (build === Build.RULES) #[] else Instruction.of(strategy.actions)
    watches = if (build === Build.TRACED) Watch.of(plan, usage) else #[]
    values = new JavaValues(names)
    conditions = new JavaConditions(names, values)
    rules = new JavaRules(names, values, conditions, build === Build.TRACED)
  }

  def String text(String className, GeneratorOptions options) {
    val String code = declaration(className, options).toString
    val String text = '''
      «JavaText.comment(GeneratedFile.notice(plan))»
      «IF !options.javaPackage.empty»
        package «options.javaPackage»;
      «ENDIF»

      «FOR String type : JavaText.importsOf(className, code)»
        import «type»;
      «ENDFOR»

      «code»
    '''
    text.replace('\r\n', '\n').replaceAll('(?m)^ +$', '')
  }

  def private CharSequence declaration(String className, GeneratorOptions options) '''
    «about(strategy.doc, strategy.origin)»
    public final class «className» extends Strategy {
      «fields(className)»
      public «className»(Layout layout) {
        super(«JavaText.literal(strategy.name)», «IF plan.arena == Arena.UNDECLARED»layout«ELSE»declared(layout)«ENDIF»);
        program.runs(«names.robot(strategy.robot)», «names.contest»);
        program.fingerprint(«String.format('0x%08x', Fingerprint.of(plan, strategy))»);
        «FOR Counter counter : usage.counters»
          mouse.keep(Counter.«counter»);
        «ENDFOR»
        «IF strategy.seed != StrategyPlan.DEFAULT_SEED»
          program.seed(«strategy.seed»);
        «ENDIF»
        «FOR Instruction it : phases»
          program.«new JavaPhase(line, names, values).code(part)»
        «ENDFOR»
      }

      «IF options.main.orElse(null) === GeneratorOptions.Main.MMS»
        // Lets the mms simulator run this class. It takes the option --diagonals.
        public static void main(String[] args) {
          System.exit(Mms.launch(«className»::new, args));
        }

      «ENDIF»
      «IF !usage.forecastSamples.empty»
        @Override
        protected Strategy twin() {
          return new «className»(layout());
        }

      «ENDIF»
      «dispatchers»
      «IF !watches.empty»
        «JavaWatches.methods(watches, values, conditions)»
      «ENDIF»
      «FOR CharSequence method : rules.methods»

        «method»
      «ENDFOR»
      «FOR CharSequence helper : helpers»

        «helper»
      «ENDFOR»
      «IF plan.arena != Arena.UNDECLARED»

        «declaredMaze(plan.arena)»
      «ENDIF»
      «session(className)»
    }
  '''

  def private CharSequence fields(String className) '''
    «FOR Constant it : usage.constants»
      «about(doc, origin)»
      private final int «names.constant(id)» = «number(value)»;

    «ENDFOR»
    «FOR RegionPlan it : usage.regions»
      «about(doc, origin)»
      private final Region «names.region(id)» = mouse.region()«parts»;

    «ENDFOR»
    «IF usage.reads(Input.PROOF)»
      private final Proof proof = mouse.proof();

    «ENDIF»
    «IF usage.needsRobot»
      private final QuickestProof quickest = mouse.quickest(«names.robot(strategy.robot)».robot());

    «ENDIF»
    «FOR Cells.Both it : usage.intersections»
      private final «JavaText.typeIn(className, 'CellSet')» «names.intersection(it)» = mouse.both(«cells(one)», «cells(other)»);
    «ENDFOR»
    «FOR Flood it : usage.contours»
      «about(doc, origin)»
      private final Contour «names.contour(id)» =
          mouse.flood(«JavaText.literal(id)», «cells(target)», Passages.«through», «turnWeight»);

    «ENDFOR»
    «FOR Cells target : usage.manhattanTargets»
      private final Manhattan «names.distance(target)» = mouse.manhattan(«cells(target)»);

    «ENDFOR»
    «FOR int samples : usage.forecastSamples»
      private final Forecast «names.forecast(samples)» = mouse.forecast(«samples»);

    «ENDFOR»
  '''

  def private CharSequence session(String className) {
    val String robotType = JavaText.typeIn(className, 'NamedRobot')
    val String contestType = JavaText.typeIn(className, 'Contest')
    '''
      «FOR RobotPlan it : strategy.robots»

        private static final «robotType» «names.robot(it)» =
            new «robotType»(«JavaText.literal(name)», new Robot(
                «settings(Arrays.asList(Setting.values))[Setting setting|robot.get(setting)]»));
      «ENDFOR»

      private static final «contestType» «names.contest» =
          new «contestType»(
              «settings(Arrays.asList(ContestRule.values))[ContestRule rule|strategy.contest.contest.get(rule)]»);
    '''
  }

  /** Four to a line. */
  def private static <Q extends Quantity> String settings(List<Q> all, (Q)=>Integer value) {
    val List<String> named = all.map[Q it|'/* ' + word + ' */ ' + value.apply(it)]
    Lists.partition(named, 4).map[List<String> it|join(', ')].join(',\n')
  }

  def private CharSequence dispatchers() '''
    @Override
    protected int choose(int phase, int ways) {
      «IF !watches.empty»
        «JavaWatches.CALL»
      «ENDIF»
      switch (phase) {
        «FOR Line line : names.lines.filter[Line it|rule.present]»
          case «line.number»:
            return «rules.apply(line.rule.get)»;
        «ENDFOR»
        default:
          return ways;
      }
    }

    @Override
    protected boolean holds(int line) {
      switch (line) {
        «FOR Line line : names.lines.filter[Line it|condition.present]»
          case «line.number»:
            return «test(line.condition.get)»;
        «ENDFOR»
        default:
          return true;
      }
    }
  '''

  def private String parts(RegionPlan region) {
    val List<String> parts = newArrayList
    for (RegionPlan.Box it : region.boxes) {
      val String corner = number(x0).text + ', ' + number(y0)
      val String opposite = number(x1).text + ', ' + number(y1)
      parts += if (corner == opposite) '.withCell(' + corner + ')' else '.withBox(' + corner + ', ' + opposite + ')'
    }
    parts += region.includes.map[Cells other|'.with(' + cells(other) + ')']
    parts.join(if (parts.size > 2) '\n    ' else '')
  }

  def private static CharSequence declaredMaze(Arena it) '''
    // The maze block of the strategy's file.
    private static Layout declared(Layout layout) {
      return «IF size.present»requireSize(layout, «size.get.width», «size.get.height»)«ELSE»layout«ENDIF»«IF start.present»
          .withStart(«cell(start.get.cell)», Heading.«start.get.heading»)«ENDIF»«IF goal.present»
          .withGoal(«goalCells(goal.get)»)«ENDIF»;
    }
  '''

  def private static String goalCells(List<Cell> cells) {
    val List<Cell> sorted = cells.sort
    val Cell last = sorted.get(sorted.size - 1)
    if (sorted == Layout.box(sorted.head, last)) {
      '''Layout.box(«cell(sorted.head)», «cell(last)»)'''
    } else {
      '''Arrays.asList(«sorted.map[Cell it|cell].join(', ')»)'''
    }
  }

  def private static String cell(Cell it) {
    '''new Cell(«x», «y»)'''
  }

  def private static String about(String doc, Origin origin) {
    JavaText.comment(doc + '\n' + origin.fileAndLine)
  }
}
