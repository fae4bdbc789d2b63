package org.micromouse.dsl.ui.league;

import com.google.common.collect.Multimaps;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.dsl.report.ChartAxis;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.ui.drawing.Ink;

/** The league's measure over the values of a swept constant, with a line for each strategy. */
final class SweepCurve extends Canvas {
  private static final int LEFT = 64;
  private static final int EDGE = 28;
  private static final int DOT = 4;
  private static final List<Ink> INKS =
      List.of(Ink.START, Ink.MOUSE, Ink.ROUTE, Ink.VIRTUAL, Ink.QUICKEST);

  /** A strategy's mean with one value of the constant. */
  private record Sample(
      String strategy, int value, double mean, boolean isPenalised, boolean isFirst) {}

  private final List<Sample> samples;
  private final String title;

  SweepCurve(Composite parent, League league, String constant) {
    super(parent, SWT.DOUBLE_BUFFERED);
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Resize, event -> redraw());
    Measure measure = league.measure();
    // More lines than colours could not be told apart.
    List<LeagueRow> rows = league.curve(constant);
    List<String> names =
        rows.stream()
            .sorted(Comparator.comparingInt(league::rank))
            .map(SweepCurve::strategyOf)
            .distinct()
            .toList();
    List<String> best = names.subList(0, Math.min(names.size(), INKS.size()));
    title =
        measure.title()
            + " by "
            + constant
            + (best.size() < names.size()
                ? ", for the best " + best.size() + " of " + names.size()
                : "");
    samples =
        rows.stream()
            .filter(row -> best.contains(strategyOf(row)))
            .map(
                row ->
                    new Sample(
                        strategyOf(row),
                        row.competitor().swept().getOrDefault(constant, 0),
                        row.mean(measure).getAsDouble(),
                        row.isPenalised(measure),
                        league.rank(row) == 1))
            .sorted(Comparator.comparingInt(Sample::value))
            .toList();
    setToolTipText(title);
  }

  private static String strategyOf(LeagueRow row) {
    return row.competitor().name().replaceFirst("( \\S+=\\S+)+$", "");
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    gc.fillRectangle(area);
    if (samples.isEmpty()) {
      return;
    }
    ChartAxis x =
        ChartAxis.of(samples.stream().mapToDouble(Sample::value), LEFT, area.width - EDGE);
    ChartAxis y =
        ChartAxis.of(samples.stream().mapToDouble(Sample::mean), area.height - EDGE, EDGE + DOT);
    drawAxes(gc, x, y);
    gc.setAntialias(SWT.ON);
    gc.drawString(title, LEFT, 2, true);
    int legend = LEFT + gc.stringExtent(title).x + EDGE;
    int index = 0;
    for (List<Sample> curve :
        Multimaps.index(samples, Sample::strategy).asMap().values().stream()
            .map(List::copyOf)
            .toList()) {
      Color colour = INKS.get(index++ % INKS.size()).on(this);
      gc.setForeground(colour);
      gc.setBackground(colour);
      gc.drawString(curve.get(0).strategy, legend, 2, true);
      legend += gc.stringExtent(curve.get(0).strategy).x + EDGE / 2;
      drawCurve(gc, curve, x, y);
    }
  }

  private void drawAxes(GC gc, ChartAxis x, ChartAxis y) {
    int line = gc.getFontMetrics().getHeight();
    int every = (int) Math.ceil(line * y.steps() / Math.max(1, y.from() - y.to()));
    int count = 0;
    for (double tick : y.ticks()) {
      int at = (int) y.pixel(tick);
      gc.setForeground(Ink.GRID.on(this));
      gc.drawLine((int) x.from(), at, (int) x.to(), at);
      gc.setForeground(Ink.TEXT.on(this));
      if (count++ % every == 0) {
        String label = Wording.decimal(tick, y.step() < 0.1 ? 2 : y.step() < 1 ? 1 : 0);
        gc.drawString(label, LEFT - 2 * DOT - gc.stringExtent(label).x, at - line / 2, true);
      }
    }
    for (double tick : x.ticks()) {
      String label = Wording.decimal(tick, 0);
      if (Math.abs(tick - Math.rint(tick)) < 1e-6) {
        gc.drawString(
            label, (int) x.pixel(tick) - gc.stringExtent(label).x / 2, (int) y.from() + DOT, true);
      }
    }
  }

  /** The first of the league gets a larger dot. */
  private static void drawCurve(GC gc, List<Sample> curve, ChartAxis x, ChartAxis y) {
    gc.setLineWidth(2);
    gc.drawPolyline(
        curve.stream()
            .flatMapToInt(it -> IntStream.of((int) x.pixel(it.value), (int) y.pixel(it.mean)))
            .toArray());
    for (Sample sample : curve) {
      int radius = sample.isFirst ? DOT + 3 : DOT;
      int across = (int) x.pixel(sample.value);
      int up = (int) y.pixel(sample.mean);
      gc.fillOval(across - radius, up - radius, 2 * radius, 2 * radius);
      gc.drawString(sample.isPenalised ? "*" : "", across + radius, up - 4 * DOT, true);
    }
  }
}
