package org.micromouse;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.EcoreUtil2;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.cli.Main;
import org.micromouse.dsl.compare.Comparison;
import org.micromouse.dsl.compare.Competitor;
import org.micromouse.dsl.compare.ParallelWork;
import org.micromouse.dsl.model.ModelPackage;
import org.micromouse.dsl.services.MouseGrammarAccess;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.sim.SimulatedRobot;
import org.micromouse.runtime.sim.Simulator;
import org.micromouse.testing.Javac;
import org.micromouse.testing.Project;

/** Keeps the arrows of docs/architecture.md pointing one way. */
class ArchitectureTest {
  private static final String RUNTIME = "org.micromouse.runtime.";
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
    mayUseOnly(RUNTIME + "engine..", RUNTIME + "grid", RUNTIME + "motion");
    mayUseOnly(RUNTIME + "motion", RUNTIME + "grid");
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
