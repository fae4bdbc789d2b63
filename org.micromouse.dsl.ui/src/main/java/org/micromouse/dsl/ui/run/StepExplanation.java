package org.micromouse.dsl.ui.run;

import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.replay.Decision;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.drawing.Ink;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.Direction;

/** Says what the present step does and why the other ways lost, above the figures of the run. */
final class StepExplanation {
  /** The step, its move and three other ways. A fixed height keeps the maze above from jumping. */
  private static final int LINES = 5;

  private final StyledText text;
  private final Label figures;

  StepExplanation(Composite parent) {
    text = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setAlwaysShowScrollBars(false);
    text.setMargins(6, 4, 6, 4);
    text.setCaret(null);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(1, LINES * text.getLineHeight() + 8)
        .applyTo(text);
    figures = Widgets.paragraph(parent);
  }

  void clear() {
    text.setText("");
    Widgets.say(figures, "");
  }

  void show(DisplayedRun run, int step) {
    Frame frame = run.frame(step);
    text.setText("");
    add("Step " + step + " of " + run.lastStep(), null);
    text.append(" at " + frame.cell() + " heading " + frame.heading().word());
    text.append(frame.line().map(line -> ": " + line.text()).orElse(""));
    boolean failed = frame.ending().filter(ending -> ending != Ending.DONE).isPresent();
    add("\n" + frame.explanation(), (failed ? Ink.ALERT : Ink.ROUTE).on(text));
    Map<Direction, String> losers = frame.decision().map(Decision::losers).orElse(Map.of());
    losers.forEach(
        (way, reason) -> {
          add("\nnot " + way.word(), Ink.ALERT.on(text));
          text.append(": " + reason);
        });
    Widgets.say(figures, run.figures());
  }

  private void add(String words, @Nullable Color colour) {
    int start = text.getCharCount();
    text.append(words);
    text.setStyleRange(new StyleRange(start, words.length(), colour, null, SWT.BOLD));
  }
}
