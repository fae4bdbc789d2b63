package org.micromouse.dsl.ui.run;

import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.micromouse.dsl.compiler.Decision;
import org.micromouse.dsl.compiler.Frame;
import org.micromouse.dsl.ui.drawing.Ink;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.Direction;

/** Says what the present step does and why the other ways lost, above the figures of the run. */
final class Commentary {
  /** The step, its move, three other ways, and two lines of figures: the maze above never jumps. */
  private static final int LINES = 7;

  private final StyledText text;

  Commentary(Composite parent) {
    text = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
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

  void show(Run run, int step) {
    Frame frame = run.frame(step);
    text.setText("");
    add("Step " + step + " of " + run.lastStep(), Ink.TEXT);
    text.append(" at " + frame.cell() + " heading " + frame.heading().word());
    text.append(frame.line().map(line -> ": " + line.text()).orElse("") + "\n");
    boolean failed = frame.ending().filter(ending -> ending != Ending.DONE).isPresent();
    add(frame.explanation() + "\n", failed ? Ink.ALERT : Ink.ROUTE);
    Map<Direction, String> losers = frame.decision().map(Decision::losers).orElse(Map.of());
    losers.forEach(
        (way, reason) -> {
          add("not " + way.word(), Ink.ALERT);
          text.append(": " + reason + "\n");
        });
    text.append("\n".repeat(Math.max(0, 3 - losers.size())) + run.figures());
  }

  private void add(String words, Ink ink) {
    int start = text.getCharCount();
    text.append(words);
    text.setStyleRange(new StyleRange(start, words.length(), ink.on(text), null, SWT.BOLD));
  }
}
