package org.micromouse.runtime.engine.map;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;

/** What follows from a map, worked out the slow and obvious way. */
public record MapOracle(WallMap map) {
  public record State(Cell cell, Heading heading) {}

  public List<Cell> cells() {
    return Layout.box(Cell.ORIGIN, new Cell(map.layout().width() - 1, map.layout().height() - 1));
  }

  /** Virtual walls are not counted. */
  boolean passes(Cell cell, Heading side, Passages through) {
    return (map.sides(map.grid().index(cell), through) & side.bit()) != 0;
  }

  /** Relaxes every step until nothing improves. */
  public Map<State, Integer> contour(Collection<Cell> target, Passages through, int weight) {
    var values = new HashMap<State, Integer>();
    var changed = new ArrayDeque<State>();
    for (var cell : cells()) {
      for (var heading : Heading.ALL) {
        values.put(new State(cell, heading), target.contains(cell) ? 1 : Numbers.UNREACHABLE);
        if (target.contains(cell)) {
          changed.add(new State(cell, heading));
        }
      }
    }
    while (!changed.isEmpty()) {
      var after = changed.poll();
      if (passes(after.cell, after.heading.opposite(), through)) {
        for (var heading : Heading.ALL) {
          var before = new State(after.cell.next(after.heading.opposite()), heading);
          int value = values.get(after) + 1 + (heading == after.heading ? 0 : weight);
          if (value < values.get(before)) {
            values.put(before, value);
            changed.add(before);
          }
        }
      }
    }
    return values;
  }

  public Map<Cell, Integer> distances(Collection<Cell> target, Passages through) {
    var distances = new HashMap<Cell, Integer>();
    contour(target, through, 0).forEach((state, value) -> distances.put(state.cell, value - 1));
    return distances;
  }

  public boolean proved() {
    var layout = map.layout();
    int known = distances(layout.goal(), Passages.KNOWN).get(layout.start());
    return known < Numbers.UNREACHABLE - 1
        && known == distances(layout.goal(), Passages.POSSIBLE).get(layout.start());
  }

  public Set<Cell> undecided() {
    var layout = map.layout();
    var toGoal = distances(layout.goal(), Passages.POSSIBLE);
    var toStart = distances(List.of(layout.start()), Passages.POSSIBLE);
    int best = toGoal.get(layout.start());
    var cells = new HashSet<Cell>();
    for (var cell : cells()) {
      for (var side : Heading.ALL) {
        if (passes(cell, side, Passages.POSSIBLE)
            && !passes(cell, side, Passages.KNOWN)
            && toStart.get(cell) + 1 + toGoal.get(cell.next(side)) == best) {
          cells.addAll(List.of(cell, cell.next(side)));
        }
      }
    }
    return cells;
  }

  /** The cells that the mouse reaches, with unknown walls open and the given passage shut. */
  Set<Cell> reachable(Cell mouse, Set<Cell> shut) {
    var reached = new HashSet<>(List.of(mouse));
    var pending = new ArrayList<>(reached);
    while (!pending.isEmpty()) {
      var cell = pending.remove(pending.size() - 1);
      for (var side : Heading.ALL) {
        var next = cell.next(side);
        if (passes(cell, side, Passages.POSSIBLE)
            && !(shut.contains(cell) && shut.contains(next))
            && reached.add(next)) {
          pending.add(next);
        }
      }
    }
    return reached;
  }

  /** Shuts each passage in turn, and sees whether the mouse loses only cells that it can spare. */
  Set<Cell> deadEnds(Cell mouse, Collection<Cell> needed) {
    var all = reachable(mouse, Set.of());
    var dead = new HashSet<Cell>();
    for (var cell : all) {
      for (var side : List.of(Heading.NORTH, Heading.EAST)) {
        var lost = new HashSet<>(all);
        lost.removeAll(reachable(mouse, Set.of(cell, cell.next(side))));
        if (needed.stream().noneMatch(lost::contains)) {
          dead.addAll(lost);
        }
      }
    }
    return dead;
  }
}
