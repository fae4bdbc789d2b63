package org.micromouse.dsl.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One file's declarations with all that they use from imports and the library. The maps go by id,
 * and list a declaration after those that it uses.
 *
 * @param robots those that the file can name, by name; so too the contests
 * @param lets what each {@code let} was written out as; only a debugger needs their names
 * @param strategies the file's own strategies, then any imported ones that its tests run
 */
public record Plan(
    Path file,
    Arena arena,
    Map<String, Constant> constants,
    Map<String, RegionPlan> regions,
    Map<String, Flood> contours,
    Map<String, Rule> rules,
    Map<String, RobotPlan> robots,
    Map<String, ContestPlan> contests,
    List<Watch> lets,
    List<StrategyPlan> strategies,
    List<TestPlan> tests) {

  public Constant constant(String id) {
    return Objects.requireNonNull(constants.get(id), id);
  }

  public RegionPlan region(String id) {
    return Objects.requireNonNull(regions.get(id), id);
  }

  public Flood contour(String id) {
    return Objects.requireNonNull(contours.get(id), id);
  }

  public Rule rule(String id) {
    return Objects.requireNonNull(rules.get(id), id);
  }

  public RobotPlan robot(String name) {
    return Objects.requireNonNull(robots.get(name), name);
  }

  public ContestPlan contest(String name) {
    return Objects.requireNonNull(contests.get(name), name);
  }

  /** The strategies that the file itself declares. */
  public List<StrategyPlan> ownStrategies() {
    return strategies.stream().filter(strategy -> strategy.origin().file().equals(file)).toList();
  }

  /** The same declarations in another maze. */
  public Plan with(Arena other) {
    return new Plan(
        file,
        other,
        constants,
        regions,
        contours,
        rules,
        robots,
        contests,
        lets,
        strategies,
        tests);
  }
}
