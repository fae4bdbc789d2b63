package org.micromouse;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.EcoreUtil2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.cli.Main;
import org.micromouse.dsl.compare.Comparison;
import org.micromouse.dsl.compare.Competitor;
import org.micromouse.dsl.compare.ParallelWork;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.model.ModelPackage;
import org.micromouse.dsl.services.MouseGrammarAccess;
import org.micromouse.dsl.services.Target;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.phases.Stepper;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.engine.strategy.Program;
import org.micromouse.runtime.engine.strategy.Situation;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.sim.SimulatedRobot;
import org.micromouse.runtime.sim.Simulator;
import org.micromouse.testing.Javac;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomStrategies;
import org.micromouse.testing.Strategies;

/** Keeps the arrows of docs/architecture.md pointing one way. */
class ArchitectureTest {
  private static final String RUNTIME = "org.micromouse.runtime.";
  private static final String ENGINE = RUNTIME + "engine";
  private static final List<String> ENGINE_PARTS =
      List.of("map", "contours", "routes", "state", "forecasts", "strategy", "phases", "log");
  private static final String DSL = "org.micromouse.dsl.";
  private static final JavaClasses PRODUCT = load();

  private static JavaClasses load() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    return new ClassFileImporter()
        .importLocations(
            Stream.of(Mouse.class, Main.class, Refusal.class)
                .map(Javac::home)
                .distinct()
                .map(home -> Location.of(home.toUri()))
                .toList());
  }

  private static void mayUseOnly(String source, String... allowed) {
    var packages = Stream.concat(Stream.of(source, "java..", "org.jspecify.."), Stream.of(allowed));
    classes()
        .that()
        .resideInAPackage(source)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(packages.toArray(String[]::new))
        .check(PRODUCT);
  }

  @Test
  void theEngineNeverSeesTheMaze() {
    mayUseOnly(ENGINE + "..", RUNTIME + "grid", RUNTIME + "motion");
    mayUseOnly(RUNTIME + "motion", RUNTIME + "grid");
  }

  @Test
  void eachPartOfTheEngineUsesOnlyThoseBeforeIt() {
    var allowed = new ArrayList<>(List.of(RUNTIME + "grid", RUNTIME + "motion"));
    for (var part : ENGINE_PARTS) {
      mayUseOnly(ENGINE + "." + part, allowed.toArray(String[]::new));
      allowed.add(ENGINE + "." + part);
    }
    mayUseOnly(ENGINE, allowed.toArray(String[]::new));
    assertThat(PRODUCT.getPackage(ENGINE).getSubpackagesInTree())
        .extracting(JavaPackage::getRelativeName)
        .containsExactlyInAnyOrderElementsOf(ENGINE_PARTS);
  }

  /** Users rely on whatever is public here, so an addition must be deliberate. */
  @Test
  void aRobotsAuthorSeesASmallApi() {
    assertThat(PRODUCT.getPackage(ENGINE).getClasses())
        .filteredOn(type -> !type.isArray() && type.getModifiers().contains(JavaModifier.PUBLIC))
        .extracting(JavaClass::getSimpleName)
        .containsExactlyInAnyOrder(
            "Mouse", "Move", "Ending", "Backend", "Legs", "Driver", "SavedMap", "Refused");
    assertThat(PRODUCT.get(Mouse.class).getMethods()).hasSizeLessThanOrEqualTo(27);
  }

  @Test
  void onlyTheEngineAndTheRuleTesterReachItsWorkingParts() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ENGINE + "..")
        .and()
        .doNotHaveSimpleName("CompiledRules")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Stepper.class, StrategyHandle.class, MouseState.class)
        .check(PRODUCT);
  }

  @Test
  void theRuntimeHasNoPublicFieldsButConstants() {
    fields()
        .that()
        .arePublic()
        .and()
        .areDeclaredInClassesThat()
        .resideInAPackage(RUNTIME + ".")
        .should()
        .beStatic()
        .andShould()
        .beFinal()
        .check(PRODUCT);
  }

  @Test
  void generatedJavaUsesOnlyItsOwnPackageAndWhatThatHandsOut(@TempDir Path folder)
      throws IOException {
    var plans =
        Stream.concat(
                Strategies.exampleNames().stream().map(Project::example).map(Programs::plan),
                LongStream.range(0, 12).mapToObj(RandomStrategies::program).map(Programs::plan))
            .toList();
    var files = new ArrayList<GeneratedFile>();
    for (var plan : plans) {
      var options = new GeneratorOptions(Optional.empty(), "robot.p" + files.size());
      files.addAll(Target.JAVA.generate(plan, plan.ownStrategies(), options));
    }
    Javac.compile(files, Javac.home(Strategy.class), folder);
    var allowed = new ArrayList<Class<?>>(List.of(Strategy.class, Situation.class, Program.class));
    for (var method : Situation.class.getMethods()) {
      allowed.add(method.getReturnType());
      allowed.addAll(List.of(method.getParameterTypes()));
    }
    allowed.add(Phase.class);

    classes()
        .should()
        .onlyDependOnClassesThat(
            resideOutsideOfPackage(ENGINE + "..")
                .or(belongToAnyOf(allowed.toArray(Class<?>[]::new))))
        .check(new ClassFileImporter().importPath(folder));
  }

  /** Nested classes go by their owner's name. Xtext names its two generated parsers alike. */
  @Test
  void noTwoClassesShareASimpleName() {
    assertThat(PRODUCT)
        .filteredOn(type -> type.isTopLevelClass() && !type.getPackageName().contains(".antlr"))
        .extracting(JavaClass::getSimpleName)
        .filteredOn(name -> !name.equals("package-info"))
        .doesNotHaveDuplicates();
  }

  @Test
  void theRuntimeNeedsOnlyTheJdkAndForSerialPortsOneLibrary() {
    mayUseOnly(RUNTIME + ".", "com.fazecast..");
    noClasses()
        .that()
        .resideInAPackage(RUNTIME + ".")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.lang.reflect")
        .check(PRODUCT);
  }

  @Test
  void thePlanKnowsNoXtextAndGeneratorsSeeOnlyThePlan() {
    mayUseOnly(DSL + "plan", RUNTIME + ".", "com.google.common.base");
    mayUseOnly(
        DSL + "generator..",
        DSL + "plan",
        RUNTIME + ".",
        "com.google.common..",
        "org.eclipse.xtend2.lib",
        "org.eclipse.xtext.xbase.lib..");
  }

  @Test
  void ofTheChecksOnlyThatOfRamUsesAGenerator() {
    noClasses()
        .that()
        .resideInAPackage(DSL + "checks..")
        .and()
        .doNotHaveSimpleName("RamCheck")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(DSL + "generator..")
        .check(PRODUCT);
  }

  /** The model's types are not sealed, so the compiler cannot check this. */
  @Test
  void theLoweringKnowsEveryKindOfPartThatTheParserMakes() {
    var types = EcoreUtil2.typeSelect(ModelPackage.eINSTANCE.getEClassifiers(), EClass.class);
    var mentioned =
        PRODUCT.stream()
            .filter(type -> type.getPackageName().matches(DSL + "(lowering|scoping)"))
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .map(use -> use.getTargetClass().getName())
            .collect(Collectors.toSet());

    assertThat(types)
        .filteredOn(
            type -> types.stream().noneMatch(other -> other.getESuperTypes().contains(type)))
        .extracting(EClass::getInstanceClassName)
        .isNotEmpty()
        .isSubsetOf(mentioned);
  }

  /**
   * Xtend accepts a switch that lacks a case, so templates use visitors and leave enums to Java.
   */
  @Test
  void noXtendCodeSwitches() throws IOException {
    try (var files = Files.walk(Project.ROOT.resolve("org.micromouse.dsl/src/main/java"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".xtend")))
          .isNotEmpty()
          .allSatisfy(
              file -> {
                var code =
                    Files.readString(file)
                        .replaceAll("(?s)/\\*.*?\\*/|//[^\\n']*\\n|'''.*?'''", "");
                assertThat(code)
                    .as(file.toString())
                    .doesNotContainPattern("\\b(switch|dispatch)\\b");
              });
    }
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(
            PRODUCT.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                // Xtext generates one parser and lexer of these names for files, and one for
                // completion.
                .filter(name -> !name.matches("package-info|(Internal)?Mouse(Parser|Lexer)")))
        .doesNotHaveDuplicates();
  }

  @Test
  void frontEndsCompileAndSimulateOnlyThroughTheServices() {
    noClasses()
        .that()
        .resideInAnyPackage(DSL + "cli..", DSL + "lsp..", DSL + "ui..")
        .should()
        .dependOnClassesThat(
            resideInAPackage(DSL + "compiler..")
                .or(
                    belongToAnyOf(
                        Simulator.class,
                        SimulatedRobot.class,
                        MazeRunner.class,
                        ParallelWork.class)))
        .orShould()
        .callMethodWhere(target(name("run")).and(target(owner(type(Comparison.class)))))
        .orShould()
        .callMethodWhere(target(name("of")).and(target(owner(type(Competitor.class)))))
        .check(PRODUCT);
  }

  /** A user's mistake has a type of its own. This one means a bug, which must not be hidden. */
  @Test
  void nothingCatchesIllegalArgumentException() {
    assertThat(PRODUCT.stream().flatMap(type -> type.getCodeUnits().stream()))
        .flatMap(JavaCodeUnit::getTryCatchBlocks)
        .isNotEmpty()
        .noneMatch(
            block ->
                block.getCaughtThrowables().stream()
                    .anyMatch(type(IllegalArgumentException.class)));
  }

  @Test
  void nothingUsesTheCommandLine() {
    noClasses()
        .that()
        .resideOutsideOfPackage(DSL + "cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(DSL + "cli..", "picocli..")
        .check(PRODUCT);
  }

  @Test
  void noPackagesDependOnEachOtherInACircle() {
    slices().matching(DSL + "ui.(*)..").should().beFreeOfCycles().check(PRODUCT);
    slices().matching(RUNTIME + "(*)..").should().beFreeOfCycles().check(PRODUCT);
    // Xtext generates the grammar, which the parser needs, into the package of the services.
    slices()
        .matching(DSL + "(*)..")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(alwaysTrue(), belongToAnyOf(MouseGrammarAccess.class))
        .check(PRODUCT);
  }
}
