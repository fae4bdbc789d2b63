package org.micromouse.dsl.ui.robot;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Text;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.c.CGenerator;
import org.micromouse.dsl.generator.c.CProject;
import org.micromouse.dsl.generator.c.FlashEstimate;
import org.micromouse.dsl.generator.c.ProjectKind;
import org.micromouse.dsl.generator.c.RamUse;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.ui.Browsing;
import org.micromouse.dsl.ui.Remembered;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.runtime.maze.AtomicFiles;

/** Asks which strategy goes to which kind of robot, and into which folder. */
final class ExportPage extends WizardPage {
  private static final String NO_PROJECT = "Only the strategy, for firmware that you have";
  private static final Map<String, ProjectKind> PROJECTS =
      ImmutableMap.of(
          "An Arduino sketch with the rolling loop", ProjectKind.ARDUINO,
          "A PlatformIO project with the rolling loop", ProjectKind.PLATFORMIO,
          "A CMake library with the rolling loop", ProjectKind.CMAKE);

  private final Analysis source;
  private final List<LoadedStrategy> strategies;
  private Combo strategy;
  private Button forChip;
  private Combo projects;
  private Combo chips;
  private ProgressBar ram;
  private Label fit;
  private Text folder;

  // Eclipse calls createControl before anything else.
  @SuppressWarnings("NullAway.Init")
  ExportPage(Analysis source, List<LoadedStrategy> strategies) {
    super("robot", "Take a strategy to a robot", null);
    this.source = source;
    this.strategies = strategies;
    setDescription("The code makes the same moves as the simulator.");
  }

  @Override
  public void createControl(Composite parent) {
    initializeDialogUnits(parent);
    Composite page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().applyTo(page);
    Composite top = Widgets.row(page, 2);
    Widgets.label(top, "Strategy:");
    strategy = Widgets.choice(top, "Strategy", this::update);
    Widgets.offer(strategy, strategies.stream().map(LoadedStrategy::name).toList(), "");

    forChip = radio(page, "&C for a microcontroller");
    Composite chip = Widgets.row(page, 1);
    GridLayoutFactory.fillDefaults().extendedMargins(24, 0, 0, 0).applyTo(chip);
    projects = Widgets.choice(chip, "Project", this::update);
    Widgets.offer(
        projects, Stream.concat(Stream.of(NO_PROJECT), PROJECTS.keySet().stream()).toList(), "");
    chips = Widgets.choice(chip, "Chip", this::update);
    Widgets.offer(
        chips,
        Stream.of(Chip.values()).map(Chip::title).toList(),
        Remembered.CHIP.get().orElse(""));
    ram = new ProgressBar(chip, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().applyTo(ram);
    fit = new Label(chip, SWT.WRAP);
    GridDataFactory.fillDefaults().hint(480, convertHeightInCharsToPixels(8)).applyTo(fit);
    radio(page, "A &Java robot, with the runtime jar");
    forChip.setSelection(true);

    Composite bottom = Widgets.row(page, 3);
    Widgets.label(bottom, "&Folder:");
    folder = new Text(bottom, SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(folder);
    folder.setText(
        source
            .file()
            .resolveSibling(MoreFiles.getNameWithoutExtension(source.file()) + "-robot")
            .toString());
    folder.addModifyListener(event -> update());
    Button browse = new Button(bottom, SWT.PUSH);
    browse.setText("&Browse...");
    browse.addListener(
        SWT.Selection,
        event ->
            Browsing.forFolder(getShell(), "Export to a Folder", Optional.of(source.file()))
                .map(Path::toString)
                .ifPresent(folder::setText));
    setControl(page);
    update();
  }

  /** Returns the folder, or else shows why nothing was written. */
  Optional<Path> export() {
    try {
      RobotExport export =
          new RobotExport(
              source,
              strategy.getText(),
              source.file().resolveSibling(folder.getText().strip()).normalize());
      if (forChip.getSelection()) {
        writeC(export);
        Remembered.CHIP.set(chips.getText());
      } else {
        export.writeJava();
      }
      return Optional.of(export.folder());
    } catch (ServiceException | InvalidPathException refusal) {
      setErrorMessage(Widgets.plain(String.valueOf(refusal.getMessage())));
    } catch (IOException problem) {
      setErrorMessage(
          "Cannot write to " + folder.getText() + ": " + AtomicFiles.reason(problem) + ".");
    }
    return Optional.empty();
  }

  private void writeC(RobotExport export) throws ServiceException {
    ProjectKind kind = PROJECTS.get(projects.getText());
    if (kind == null) {
      export.writeC();
    } else {
      export.writeProject(kind);
    }
  }

  private void update() {
    LoadedStrategy chosen = strategies.get(strategy.getSelectionIndex());
    Chip chip = List.of(Chip.values()).get(chips.getSelectionIndex());
    boolean hasC = true;
    try {
      boolean isProject = PROJECTS.containsKey(projects.getText());
      RamUse use =
          isProject
              ? CProject.ramUse(chosen.plan(), chosen.strategy(), GeneratorOptions.DEFAULT)
              : CGenerator.ramUse(chosen.plan(), chosen.strategy(), GeneratorOptions.DEFAULT);
      ram.setSelection(Math.min(100, 100 * use.total() / chip.ram()));
      Optional<FlashEstimate> flash =
          CGenerator.flash(chosen.plan(), chosen.strategy(), GeneratorOptions.DEFAULT);
      fit.setText(
          chip.fit(isProject ? "The project" : "The strategy", use)
              + flash.map(estimate -> "\n" + chip.fit(estimate)).orElse("")
              + ("\n" + chosen.arena().describeTypical()));
      setMessage(
          forChip.getSelection() && use.total() > chip.ram()
              ? "The strategy does not fit this chip's RAM."
              : null,
          WARNING);
    } catch (GeneratorException refusal) {
      hasC = false;
      ram.setSelection(0);
      fit.setText(
          LegacyActionTools.escapeMnemonics(
              "There is no C for this strategy: "
                  + Widgets.plain(String.valueOf(refusal.getMessage()))
                  + "."));
    }
    List.of(projects, chips, ram, fit)
        .forEach(control -> control.setEnabled(forChip.getSelection()));
    setErrorMessage(null);
    setPageComplete(!folder.getText().isBlank() && (hasC || !forChip.getSelection()));
  }

  private Button radio(Composite parent, String text) {
    Button button = new Button(parent, SWT.RADIO);
    button.setText(text);
    button.addListener(SWT.Selection, event -> update());
    return button;
  }
}
