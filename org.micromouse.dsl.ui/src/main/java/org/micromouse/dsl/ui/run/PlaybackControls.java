package org.micromouse.dsl.ui.run;

import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Scale;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Widgets;

/** The buttons and sliders that move through a run, and the choice of a rule to stop at. */
final class PlaybackControls {
  private static final String NO_RULE = "no rule";
  private static final int FASTEST = 20;
  private static final int USUAL_SPEED = 8;

  private final Playback playback;
  private final Action play;
  private final Scale position;
  private final Combo stopRule;

  PlaybackControls(Composite parent, Playback playback) {
    this.playback = playback;
    play = Widgets.action("Play", "play", playback::playOrPause);
    Composite top = Widgets.row(parent, 2);
    Widgets.toolBar(
        top,
        Widgets.action("To the start", "to-start", () -> playback.goTo(0)),
        Widgets.action("Step back", "step-back", () -> playback.goTo(playback.step() - 1)),
        play,
        Widgets.action("Step forward", "step-forward", () -> playback.goTo(playback.step() + 1)),
        Widgets.action("To the next stop or the end", "to-end", playback::skipAhead));
    position = slider(top, "Step", playback::goTo);

    Composite bottom = Widgets.row(parent, 5);
    Widgets.label(bottom, "Speed");
    Scale speed = slider(bottom, "Speed", this::setSpeed);
    speed.setMaximum(FASTEST);
    speed.setSelection(USUAL_SPEED);
    setSpeed(USUAL_SPEED);
    Widgets.label(bottom, "Stop at");
    stopRule = Widgets.choice(bottom, "Stop where this rule decides", this::chooseRule);
    Widgets.label(bottom, "or click a cell");
  }

  /** Offers the rules of a new run. */
  void offer(List<String> rules) {
    Widgets.offer(
        stopRule, Stream.concat(Stream.of(NO_RULE), rules.stream()).toList(), stopRule.getText());
    chooseRule();
  }

  void update() {
    String word = playback.isPlaying() ? "Pause" : "Play";
    if (!word.equals(play.getText())) {
      play.setText(word);
      play.setImageDescriptor(Plugin.icon(word.toLowerCase(Locale.ROOT)));
    }
    position.setMaximum(Math.max(1, playback.run().map(DisplayedRun::lastStep).orElse(0)));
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

  private void chooseRule() {
    playback.stopAtRule(stopRule.getText());
  }

  /** From one cell a second to a thousand, doubling every second notch. */
  private void setSpeed(int notch) {
    playback.setSpeed(Math.pow(2, notch / 2.0));
  }

  private static Scale slider(Composite parent, String tip, IntConsumer onMove) {
    Scale slider = new Scale(parent, SWT.HORIZONTAL);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(80, SWT.DEFAULT)
        .applyTo(slider);
    slider.setToolTipText(tip);
    slider.addListener(SWT.Selection, event -> onMove.accept(slider.getSelection()));
    return slider;
  }
}
