package org.micromouse.dsl.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The best values of one strategy's swept constants. They are picked on half of the mazes and
 * judged on the rest, because the best of many values is partly luck on the mazes that chose it.
 * Both rows have the penalties of the whole league, so that their means can be compared.
 *
 * @param picked its row in the league of the first half
 * @param judged its row in the league of the other mazes
 */
public record Tuning(LeagueRow picked, int pickedOn, LeagueRow judged, int judgedOn) {
  /** Of the normal distribution, for a bound that holds 19 times in 20. */
  private static final double Z = 1.645;

  /** One for each swept strategy, the best first; none if the mazes cannot be divided. */
  public static List<Tuning> of(League league) {
    if (league.comparison().competitors().sweeps().isEmpty()) {
      return List.of();
    }
    List<List<MazeResults>> halves = halves(league.mazes());
    if (halves.get(1).isEmpty()) {
      return List.of();
    }
    League first = league.on(halves.get(0));
    League rest = league.on(halves.get(1));
    Map<List<Object>, Tuning> best = new LinkedHashMap<>();
    for (LeagueRow row : league.onlyOn(halves.get(0)).rows()) {
      if (!row.competitor().swept().isEmpty() && !best.containsKey(row.competitor().family())) {
        LeagueRow picked = first.row(row.index());
        LeagueRow judged = rest.row(row.index());
        best.put(
            row.competitor().family(),
            new Tuning(picked, first.mazes().size(), judged, rest.mazes().size()));
      }
    }
    return List.copyOf(best.values());
  }

  /** The share of the other mazes on which no run counted. */
  public double chanceOfNoScore() {
    return (double) judged.unscored() / judgedOn;
  }

  /** Wilson's upper bound on that chance, since a few mazes without a miss do not show it is 0. */
  public double greatestChanceOfNoScore() {
    double share = chanceOfNoScore();
    double spread = Z * Z / judgedOn;
    return (share + spread / 2 + Math.sqrt(spread * share * (1 - share) + spread * spread / 4))
        / (1 + spread);
  }

  /** Every other maze in the order given. A copy of a maze goes where its first does. */
  private static List<List<MazeResults>> halves(List<MazeResults> mazes) {
    List<List<MazeResults>> halves = List.of(new ArrayList<>(), new ArrayList<>());
    Map<Object, Integer> sides = new HashMap<>();
    for (MazeResults results : mazes) {
      int next = sides.size() % 2;
      halves.get(sides.computeIfAbsent(results.maze().identity(), first -> next)).add(results);
    }
    return halves;
  }
}
