package org.micromouse.dsl.ui.run;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.drawing.Ink;
import org.micromouse.runtime.engine.Ending;

/** Says what the present step does and why the other ways lost; at the end, the run's figures. */
final class StepExplanation {
  /** A fixed height keeps the maze above from jumping. */
  private static final int LINES = 6;

  private static final String EN_SPACE = "\u2002";

  private final StyledText text;

  StepExplanation(Composite parent) {
    text = Widgets.readingPane(parent);
    text.setAlwaysShowScrollBars(false);
    text.setMargins(6, 4, 6, 4);
    text.setCaret(null);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(1, LINES * text.getLineHeight() + 8)
        .applyTo(text);
  }

  void clear() {
    text.setText("");
  }

  void show(DisplayedRun run, int step) {
    Frame frame = run.frame(step);
    StyledString all =
        new StyledString("Step " + (step + 1) + " of " + run.frames().size(), bold(null));
    run.clockAt(step).ifPresent(clock -> all.append(" (" + Wording.decimal(clock, 1) + " s)"));
    all.append(" at " + frame.cell() + " heading " + frame.heading().word());
    all.append(frame.line().map(line -> ": " + line.text()).orElse(""));
    boolean failed = frame.ending().filter(ending -> ending != Ending.DONE).isPresent();
    all.append("\n" + frame.explanation(), bold((failed ? Ink.ALERT : Ink.ROUTE).on(text)));
    frame
        .losers()
        .forEach(
            (way, reason) ->
                all.append("\nnot " + way.word(), bold(Ink.ALERT.on(text))).append(": " + reason));
    all.append(
        run.isCutShort(step)
            ? "\nThis move is cut short, and the mouse is put back at the start."
            : "",
        bold(Ink.ALERT.on(text)));
    all.append(step == run.lastStep() ? "\n" + run.figures() : "");
    // A space after a Chinese letter comes from that letter's font, in which it nearly vanishes.
    text.setText(all.getString().replaceAll("(?<=\\p{IsIdeographic}) ", EN_SPACE));
    text.setStyleRanges(all.getStyleRanges());
    // Lines with Chinese letters are taller, and the widget's own partial repaint misses that.
    text.redraw();
  }

  private static StyledString.Styler bold(@Nullable Color colour) {
    return new StyledString.Styler() {
      @Override
      public void applyStyles(TextStyle style) {
        style.foreground = colour;
        ((StyleRange) style).fontStyle = SWT.BOLD;
      }
    };
  }
}
