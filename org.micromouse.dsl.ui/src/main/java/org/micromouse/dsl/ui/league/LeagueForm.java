package org.micromouse.dsl.ui.league;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Text;
import org.micromouse.dsl.compare.Competitors;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.ui.Browsing;
import org.micromouse.dsl.ui.Widgets;

/** The rows above the league: what is compared and how, and the progress of the work. */
final class LeagueForm {
  private static final String OWN = "each file's own";

  private final Link files;
  private final Combo measures;
  private final Combo robots;
  private final Combo contests;
  private final Text sweep;
  private final Button go;
  private final ProgressBar bar;
  private final Runnable onStart;
  private LeagueInputs inputs = LeagueInputs.remembered();
  private boolean isBusy;
  private boolean isMeasureChosen;

  LeagueForm(Composite parent, Runnable onStart, Runnable onCancel, Runnable onMeasure) {
    this.onStart = onStart;
    Composite top = Widgets.row(parent, 3);
    files = new Link(top, SWT.NONE);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(1, SWT.DEFAULT)
        .applyTo(files);
    files.addListener(SWT.Selection, link -> browse(link.text));
    bar = new ProgressBar(top, SWT.HORIZONTAL);
    go = new Button(top, SWT.PUSH);
    GridDataFactory.swtDefaults().hint(100, SWT.DEFAULT).applyTo(go);
    go.addListener(SWT.Selection, event -> (isBusy ? onCancel : onStart).run());

    Composite options = Widgets.row(parent, 8);
    Widgets.label(options, "Rank by");
    measures =
        Widgets.choice(
            options,
            "Measure",
            () -> {
              isMeasureChosen = true;
              onMeasure.run();
            });
    Widgets.offer(
        measures, Measure.ALL.stream().map(Measure::title).toList(), Measure.APEC.title());
    Widgets.label(options, "Robot");
    robots = Widgets.choice(options, "Robot", onStart);
    Widgets.offer(robots, List.of(OWN), OWN);
    Widgets.label(options, "Contest");
    contests = Widgets.choice(options, "Contest", onStart);
    Widgets.offer(contests, List.of(OWN), OWN);
    Widgets.label(options, "Sweep");
    sweep = new Text(options, SWT.BORDER);
    sweep.setMessage("such as weight=0..8");
    sweep.setToolTipText(
        "The values to try for a constant: NAME=FROM..TO or NAME=FROM..TO:STEP, with commas between several");
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(80, SWT.DEFAULT)
        .applyTo(sweep);
    sweep.addListener(SWT.DefaultSelection, event -> onStart.run());
    use(inputs);
    showIdle();
  }

  LeagueRequest request() {
    RobotChoice robot = new RobotChoice(chosenIn(robots), OptionalInt.empty(), chosenIn(contests));
    return new LeagueRequest(inputs, robot, sweep.getText());
  }

  Measure measure() {
    return Measure.ALL.get(measures.getSelectionIndex());
  }

  void use(LeagueInputs chosen) {
    inputs = chosen;
    chosen.remember();
    files.setText(
        "The strategies of "
            + link("Strategies", chosen.strategies())
            + " on the mazes of "
            + link("Mazes", chosen.mazes()));
  }

  /** Offers the robots and contests that the files can name, and the measure that suits them. */
  void offerChoicesOf(Competitors competitors) {
    offer(robots, competitors, Plan::robots);
    offer(contests, competitors, Plan::contests);
    if (!isMeasureChosen) {
      measures.select(Measure.ALL.indexOf(competitors.usualMeasure()));
    }
  }

  private static void offer(
      Combo list, Competitors competitors, Function<Plan, Map<String, ?>> declared) {
    Stream<String> names =
        competitors.all().stream()
            .flatMap(it -> declared.apply(it.loaded().plan()).keySet().stream());
    Widgets.offer(list, Stream.concat(Stream.of(OWN), names).distinct().toList(), list.getText());
  }

  private static Optional<String> chosenIn(Combo list) {
    return Optional.of(list.getText()).filter(name -> !name.equals(OWN));
  }

  void showProgress(int done, int total) {
    isBusy = true;
    go.setText("Cancel");
    bar.setVisible(true);
    bar.setMaximum(Math.max(1, total));
    bar.setSelection(done);
  }

  void showIdle() {
    isBusy = false;
    go.setText("Compare");
    bar.setVisible(false);
  }

  private static String link(String kind, List<Path> paths) {
    return "<a href=\""
        + kind
        + "\">"
        + LegacyActionTools.escapeMnemonics(LeagueInputs.label(paths)).replace('<', '‹')
        + "</a>";
  }

  private void browse(String kind) {
    List<Path> last =
        kind.equals("Mazes") && !inputs.mazes().isEmpty() ? inputs.mazes() : inputs.strategies();
    Optional<Path> folder =
        Browsing.forFolder(
            files.getShell(), "Choose a Folder of " + kind, last.stream().findFirst());
    if (folder.isPresent()) {
      List<Path> chosen = List.of(folder.get());
      use(
          kind.equals("Mazes")
              ? new LeagueInputs(inputs.strategies(), chosen)
              : new LeagueInputs(chosen, inputs.mazes()).with(List.of()));
      onStart.run();
    }
  }
}
