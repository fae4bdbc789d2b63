package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorLauncher;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.flight.Flight;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.DriveService;
import org.micromouse.dsl.services.DriveService.Connection;
import org.micromouse.dsl.services.FlightService;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.RequestException;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.ui.Browsing;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Remembered;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.drawing.MazeCanvas;
import org.micromouse.runtime.backend.serial.SerialLine;
import org.micromouse.runtime.sim.RunResult;

/**
 * Shows a real robot's steps by the editor's strategy: as it drives on a serial port, or from its
 * flight log.
 */
public final class RobotView extends ViewPart {
  public static final String ID = Plugin.ID + ".robot";

  private static final List<String> BAUDS =
      List.of("9600", "19200", "38400", "57600", "115200", "230400");

  private Combo port;
  private Combo baud;
  private Button go;
  private Button keepMap;
  private Combo flights;
  private List<DisplayedRun> logged = List.of();
  private LatestJob<Opened> opening;
  private Label status;
  private MazeCanvas canvas;
  private Playback playback;
  private PlaybackControls controls;
  private StepExplanation explanation;
  private StepFollowers followers;
  private LatestJob<DriveService.Result> job;
  private @Nullable Drive drive;
  private @Nullable DisplayedRun run;
  private Optional<Path> lastMap = Optional.empty();

  /** Opens a flight log that is double-clicked. */
  public static final class LogLauncher implements IEditorLauncher {
    @Override
    public void open(IPath file) {
      Widgets.showView(ID, RobotView.class).open(file.toPath());
    }
  }

  private record Opened(FlightService.Result log, List<DisplayedRun> runs) {}

  /** One drive. Its thread hands all that has happened so far to the UI thread. */
  private final class Drive {
    final List<Frame> frames = Collections.synchronizedList(new ArrayList<>());
    volatile String sentence = "";
    volatile boolean isStopped;

    DriveService.Result run(
        LoadedStrategy strategy,
        Connection connection,
        Optional<Path> map,
        IProgressMonitor monitor)
        throws RequestException {
      DriveService.Watcher watcher =
          new DriveService.Watcher() {
            @Override
            public void tell(String words) {
              sentence = Widgets.plain(words);
              job.report(monitor, () -> show(strategy));
            }

            @Override
            public void decided(Frame frame) {
              frames.add(frame);
              tell("Driving.");
            }

            @Override
            public boolean isCanceled() {
              return isStopped || monitor.isCanceled();
            }
          };
      watcher.tell("Connecting to " + connection.port() + "...");
      return DriveService.drive(strategy, connection, map, watcher);
    }

    /** The picture follows the robot, unless the user has stepped back. */
    private void show(LoadedStrategy strategy) {
      Widgets.say(status, strategy.name() + ": " + sentence);
      if (!frames.isEmpty()) {
        DisplayedRun soFar = DisplayedRun.ofRobot(strategy, List.copyOf(frames));
        run = soFar;
        playback.load(
            soFar.lastStep(),
            step -> soFar.frame(step).cells(),
            step -> false,
            playback.isAtEnd() ? soFar.lastStep() : playback.step());
      }
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.swtDefaults().spacing(0, 3).applyTo(parent);
    Composite row = Widgets.row(parent, 5);
    Widgets.label(row, "Port");
    port = new Combo(row, SWT.DROP_DOWN);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(80, SWT.DEFAULT)
        .applyTo(port);
    port.setToolTipText("Port");
    port.setText(Remembered.PORT.get().orElse(""));
    Widgets.toolBar(row, Widgets.action("Look for ports", "robot", this::findPorts));
    baud = Widgets.choice(row, "Baud", () -> {});
    GridDataFactory.swtDefaults().applyTo(baud);
    Widgets.offer(
        baud, BAUDS, Remembered.BAUD.get().orElse(Integer.toString(Connection.USUAL_BAUD)));
    go = new Button(row, SWT.PUSH);
    GridDataFactory.swtDefaults().hint(80, SWT.DEFAULT).applyTo(go);
    go.addListener(SWT.Selection, event -> startOrStop());
    keepMap = new Button(parent, SWT.CHECK);
    keepMap.setText("Start with the map of the last drive");
    Composite logRow = Widgets.row(parent, 2);
    Button browse = new Button(logRow, SWT.PUSH);
    browse.setText("Open a Flight Log...");
    browse.addListener(SWT.Selection, event -> browse());
    flights = Widgets.choice(logRow, "Flight", this::showFlight);
    opening =
        new LatestJob<>("Replaying the flight log", parent, words -> Widgets.say(status, words));
    status = Widgets.paragraph(parent);
    canvas = new MazeCanvas(parent);
    playback = new Playback(parent, this::update);
    controls = new PlaybackControls(parent, playback);
    explanation = new StepExplanation(parent);
    followers = new StepFollowers(this, parent, playback);
    canvas.addListener(SWT.KeyDown, controls::handleKey);
    canvas.show("The robot's map grows here as it drives.");
    job = new LatestJob<>("Driving the robot", parent, this::end);
    end("Connect a robot that runs the tethered sketch, name its port and click Drive.");
  }

  @Override
  public void setFocus() {
    port.setFocus();
  }

  private void findPorts() {
    List<String> found = SerialLine.ports();
    Widgets.offer(port, found, port.getText());
    Widgets.say(status, "Found " + Wording.count(found.size(), "port") + ".");
  }

  private void browse() {
    Browsing.forFile(
            getSite().getShell(), "Open a Flight Log", MazeView.strategyInUse(getSite().getPage()))
        .ifPresent(this::open);
  }

  private void open(Path log) {
    Optional<Path> file = MazeView.strategyInUse(getSite().getPage());
    if (drive != null || file.isEmpty()) {
      Widgets.say(
          status,
          drive != null ? "Stop the robot first." : "Open the robot's strategy file first.");
      return;
    }
    opening.start(
        monitor -> {
          Analysis source =
              CheckService.load(file.get(), OpenBuffers.INSTANCE, monitor::isCanceled);
          FlightService.Result replayed =
              FlightService.replay(
                  LoadService.all(source, Optional.empty(), RobotChoice.AS_WRITTEN),
                  log,
                  monitor::isCanceled);
          return new Opened(
              replayed,
              replayed.flights().stream()
                  .map(flight -> DisplayedRun.ofRobot(flight.strategy(), flight.frames()))
                  .toList());
        },
        opened -> {
          List<String> names = new ArrayList<>();
          for (Flight flight : opened.log().flights()) {
            names.add("Flight " + (names.size() + 1) + ", of " + flight.strategy().name());
          }
          logged = opened.runs();
          Widgets.offer(flights, names, names.get(0));
          String found = log.getFileName() + " has " + Wording.count(names.size(), "flight") + ". ";
          Widgets.say(status, Widgets.plain(found + String.join(" ", opened.log().problems())));
          showFlight();
        });
  }

  private void showFlight() {
    if (drive == null && flights.getSelectionIndex() >= 0) {
      DisplayedRun flown = logged.get(flights.getSelectionIndex());
      run = flown;
      playback.load(flown.lastStep(), step -> flown.frame(step).cells(), flown::isCutShort, 0);
    }
  }

  private void startOrStop() {
    if (drive != null) {
      drive.isStopped = true;
      return;
    }
    Optional<Path> file = MazeView.strategyInUse(getSite().getPage());
    if (file.isEmpty() || port.getText().isBlank()) {
      end(
          file.isEmpty()
              ? "Open a strategy file first."
              : "Name the robot's port, such as /dev/ttyUSB0 or COM3.");
      return;
    }
    Optional<String> name =
        MazeView.in(getSite().getPage()).flatMap(view -> view.strategyOf(file.get()));
    Optional<Path> map = lastMap.filter(any -> keepMap.getSelection());
    Connection connection =
        new Connection(
            port.getText().strip(),
            Integer.parseInt(baud.getText()),
            Duration.ofSeconds(Connection.USUAL_TIMEOUT_SECONDS),
            Duration.ofSeconds(Connection.USUAL_BOOT_SECONDS));
    Remembered.PORT.set(connection.port());
    Remembered.BAUD.set(baud.getText());
    opening.cancel();
    Drive begun = new Drive();
    drive = begun;
    go.setText("Stop");
    job.start(
        monitor -> {
          Analysis source =
              CheckService.load(file.get(), OpenBuffers.INSTANCE, monitor::isCanceled);
          return begun.run(
              LoadService.all(source, name, RobotChoice.AS_WRITTEN).get(0),
              connection,
              map,
              monitor);
        },
        result -> {
          lastMap = result.map();
          end(
              result.run().map(RunResult::summary).orElse(begun.sentence)
                  + result
                      .map()
                      .map(path -> "\nThe map is in " + path.getFileName() + ".")
                      .orElse("\nThe map could not be saved."));
        });
    playback.goTo(Integer.MAX_VALUE);
  }

  private void end(String words) {
    drive = null;
    go.setText("Drive");
    keepMap.setEnabled(lastMap.isPresent());
    Widgets.say(status, words);
  }

  private void update() {
    controls.update();
    followers.show(Optional.ofNullable(run));
    if (run != null) {
      RunPicture picture =
          new RunPicture(
              run, playback.step(), playback.cellsIntoStep(), Layer.remembered(), "", Set.of());
      canvas.show(run.maze().layout(), picture::draw);
      canvas.describeCells(picture::describe);
      explanation.show(run, playback.step());
    }
  }
}
