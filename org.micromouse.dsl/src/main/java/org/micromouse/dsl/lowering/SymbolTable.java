package org.micromouse.dsl.lowering;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.model.StrategyDeclaration;
import org.micromouse.dsl.plan.Constant;
import org.micromouse.dsl.plan.ContestPlan;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.RegionPlan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.scoping.FileScope;
import org.micromouse.dsl.scoping.Namespace;
import org.micromouse.runtime.grid.Layout;

/** The declarations lowered so far, and the ids under which the plan knows them. */
final class SymbolTable {
  final Reporter reporter;
  final FileScope scope;
  final Macros macros;
  final Map<String, Constant> constants = new LinkedHashMap<>();
  final Map<String, RegionPlan> regions = new LinkedHashMap<>();
  final Map<String, Flood> contours = new LinkedHashMap<>();
  final Map<String, Rule> rules = new LinkedHashMap<>();
  final Map<Declaration, RobotPlan> robots = new HashMap<>();
  final Map<Declaration, ContestPlan> contests = new HashMap<>();
  final Map<StrategyDeclaration, StrategyPlan> strategies = new LinkedHashMap<>();

  /** The ids of cells that are written in place, and of rules with arguments, by what they hold. */
  final Map<RegionPlan.Box, String> boxes = new HashMap<>();

  final Map<Step, String> rulesWithArguments = new HashMap<>();

  /** The constants that read the maze's size or goal. */
  final Set<String> layoutConstants = new HashSet<>();

  /** The constants that have no value, because of an error that has been reported. */
  final Set<String> faultyConstants = new HashSet<>();

  /** Evaluates only numbers that do not depend on the maze, so its layout does not matter. */
  final Evaluator plainValues = new Evaluator(constants, regions, Layout.CLASSIC);

  private final Map<Declaration, String> ids = new HashMap<>();

  /** For each id in use, the last number that was added to it to make another. */
  private final Map<String, Integer> taken = new HashMap<>();

  /** The file's own declarations keep their names as ids. */
  SymbolTable(MouseFile file, FileScope scope, Reporter reporter) {
    this.scope = scope;
    this.reporter = reporter;
    macros = new Macros(reporter);
    FileScope.declarations(file).forEach(this::id);
  }

  Type typeOf(EObject part) {
    return Type.of(part, macros);
  }

  String id(Declaration declaration) {
    if (declaration.eIsProxy()) {
      return "";
    }
    return ids.computeIfAbsent(declaration, key -> freshId(Namespace.of(key), key.getName()));
  }

  String freshId(Namespace namespace, String name) {
    String prefix = namespace + " ";
    String id = name;
    while (taken.putIfAbsent(prefix + id, 1) != null) {
      id = name + taken.merge(prefix + name, 1, Integer::sum);
    }
    return id;
  }
}
