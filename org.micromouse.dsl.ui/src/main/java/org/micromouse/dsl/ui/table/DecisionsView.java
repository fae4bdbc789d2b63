package org.micromouse.dsl.ui.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPart;
import org.micromouse.dsl.checks.DecisionTable;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.ui.Column;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.dsl.ui.SortableTable;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.WorkbenchEvents;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Quadrant;

/** Shows what a rule decides for every quadrant and heading. It follows the editor's caret. */
public final class DecisionsView extends StrategyView {
  public static final String ID = Plugin.ID + ".decisions";

  /** A named rule, or the steps that a phase has after {@code by}. */
  private record Subject(String name, Step step) {
    boolean covers(Path file, int line) {
      Origin origin = step.origin();
      return origin.file().equals(file)
          && line >= origin.line()
          && line < origin.line() + origin.text().lines().count();
    }
  }

  private record Row(Quadrant quadrant, DecisionTable table) {}

  private List<Subject> subjects = List.of();
  private Combo rules;
  private SortableTable<Row> grid;

  @Override
  void createContents(Composite parent) {
    Composite row = Widgets.row(parent, 2);
    Widgets.label(row, "Order of preference of");
    rules = Widgets.choice(row, "Rule", this::refresh);
    grid = new SortableTable<>(parent, getViewSite());
    WorkbenchEvents.onSelection(getSite().getPage(), parent, this::followCaret);
  }

  @Override
  public void setFocus() {
    rules.setFocus();
  }

  @Override
  LatestJob.Work<Runnable> work(Path strategy, Set<Path> read) {
    String wanted = rules.getText();
    // The first time, start with the rule at the caret. Later, followCaret does that.
    int line = subjects.isEmpty() ? caretLine(strategy) : 0;
    return monitor -> {
      Plan plan = CheckService.plan(OpenBuffers.analyse(strategy, Depth.NAMES, read, monitor));
      List<Subject> found = subjects(plan);
      Subject chosen =
          Stream.of(
                  found.stream().filter(subject -> subject.covers(strategy, line)),
                  found.stream().filter(subject -> subject.name.equals(wanted)),
                  found.stream())
              .flatMap(Function.identity())
              .findFirst()
              .orElseThrow(() -> new Refusal(strategy.getFileName() + " has no rule."));
      DecisionTable table = DecisionTable.of(plan, chosen.step);
      return () -> {
        say("");
        subjects = found;
        Widgets.offer(rules, found.stream().map(Subject::name).toList(), chosen.name);
        grid.show(
            columns(),
            Arrays.stream(Quadrant.values()).map(quadrant -> new Row(quadrant, table)).toList());
      };
    };
  }

  @Override
  void clear() {
    subjects = List.of();
    grid.clear();
  }

  private static List<Column<Row>> columns() {
    List<Column<Row>> columns =
        new ArrayList<>(List.of(Column.words("Quadrant", it -> it.quadrant.word())));
    for (Heading heading : Heading.ALL) {
      Function<Row, DecisionTable.Entry> entry = it -> it.table.at(it.quadrant, heading);
      columns.add(
          Column.words("Heading " + heading.word(), entry.andThen(DecisionsView::text))
              .faultyIf(it -> entry.apply(it).mayBeStuck()));
    }
    return columns;
  }

  /** The file's own rules come before imported ones. */
  private static List<Subject> subjects(Plan plan) {
    Stream<Subject> named =
        plan.rules().values().stream().map(rule -> new Subject(rule.id(), rule.body()));
    Stream<Subject> inPhases =
        plan.ownStrategies().stream()
            .flatMap(strategy -> Line.of(strategy.actions()).stream())
            .flatMap(line -> line.rule().stream())
            .filter(step -> !(step instanceof Step.Call))
            .map(step -> new Subject(step.origin().brief(), step));
    return Stream.concat(named, inPhases)
        .sorted(Comparator.comparing(subject -> !subject.step.origin().file().equals(plan.file())))
        .toList();
  }

  private void followCaret(IWorkbenchPart part, ISelection selection) {
    Optional<Path> edited =
        Locations.strategyIn(part).filter(path -> file().equals(Optional.of(path)));
    if (!(selection instanceof ITextSelection text) || edited.isEmpty()) {
      return;
    }
    for (int i = 0; i < subjects.size(); i++) {
      if (subjects.get(i).covers(edited.get(), text.getStartLine() + 1)
          && i != rules.getSelectionIndex()) {
        rules.select(i);
        refresh();
      }
    }
  }

  /** From 1; 0 if the file has no editor. */
  private int caretLine(Path strategy) {
    return Locations.editorsOf(getSite().getPage(), strategy).stream()
        .map(editor -> editor.getSelectionProvider().getSelection())
        .filter(ITextSelection.class::isInstance)
        .mapToInt(caret -> ((ITextSelection) caret).getStartLine() + 1)
        .findFirst()
        .orElse(0);
  }

  private static String text(DecisionTable.Entry entry) {
    return entry.text() + (entry.mayBeStuck() ? " (may be stuck)" : "");
  }
}
