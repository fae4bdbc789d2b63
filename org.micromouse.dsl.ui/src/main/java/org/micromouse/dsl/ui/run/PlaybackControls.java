package org.micromouse.dsl.ui.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Scale;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Remembered;
import org.micromouse.dsl.ui.Widgets;

/** The row of buttons, slider and speed that moves through a run. */
final class PlaybackControls {
  private static final List<String> SPEEDS = List.of("0.1", "0.3", "1", "3", "10", "100");
  private static final String TIMES = "×";
  private static final int USUAL_CELLS_PER_SECOND = 12;

  private final Playback playback;
  private final Action play;
  private final Scale position;
  private final RunStrip runs;
  private final Combo speed;

  /** Further buttons stand after that for a step forward. */
  PlaybackControls(Composite parent, Playback playback, IAction... more) {
    this.playback = playback;
    play = Widgets.action("Play", "play", playback::playOrPause);
    List<IAction> buttons = new ArrayList<>();
    buttons.add(Widgets.action("To the start", "to-start", () -> playback.goTo(0)));
    buttons.add(Widgets.action("Step back", "step-back", () -> playback.goTo(playback.step() - 1)));
    buttons.add(play);
    buttons.add(
        Widgets.action("Step forward", "step-forward", () -> playback.goTo(playback.step() + 1)));
    buttons.addAll(List.of(more));
    buttons.add(Widgets.action("To the next stop or the end", "to-end", playback::skipAhead));
    Composite row = Widgets.row(parent, 3);
    Widgets.toolBar(row, buttons.toArray(IAction[]::new));
    Composite track = Widgets.row(row, 1);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(track);
    position = new Scale(track, SWT.HORIZONTAL);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(80, SWT.DEFAULT)
        .applyTo(position);
    position.setToolTipText("Step");
    position.addListener(SWT.Selection, event -> playback.goTo(position.getSelection()));
    runs = new RunStrip(track, playback);
    speed = Widgets.choice(row, "Speed", this::chooseSpeed);
    GridDataFactory.swtDefaults().applyTo(speed);
    Widgets.offer(
        speed,
        SPEEDS.stream().map(factor -> factor + TIMES).toList(),
        Remembered.SPEED.get().orElse("1" + TIMES));
    applySpeed();
  }

  void showRuns(List<SessionRun> session) {
    runs.show(session);
  }

  void update() {
    String word = playback.isPlaying() ? "Pause" : "Play";
    if (!word.equals(play.getText())) {
      play.setText(word);
      play.setImageDescriptor(Plugin.icon(word.toLowerCase(Locale.ROOT)));
    }
    position.setMaximum(Math.max(1, playback.lastStep()));
    position.setSelection(playback.step());
  }

  void handleKey(Event key) {
    switch (key.keyCode) {
      case SWT.SPACE -> playback.playOrPause();
      case SWT.ARROW_LEFT -> playback.goTo(playback.step() - 1);
      case SWT.ARROW_RIGHT -> playback.goTo(playback.step() + 1);
      case SWT.HOME -> playback.goTo(0);
      case SWT.END -> playback.skipAhead();
      default -> {}
    }
  }

  private void chooseSpeed() {
    Remembered.SPEED.set(speed.getText());
    applySpeed();
  }

  private void applySpeed() {
    playback.setSpeed(
        USUAL_CELLS_PER_SECOND * Double.parseDouble(SPEEDS.get(speed.getSelectionIndex())));
  }
}
