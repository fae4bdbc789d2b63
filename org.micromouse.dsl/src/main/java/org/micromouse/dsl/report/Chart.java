package org.micromouse.dsl.report;

import static org.micromouse.dsl.report.Markup.tag;

import java.util.stream.DoubleStream;

/** An SVG chart with gridded axes, styled by the page. */
final class Chart {
  static final int WIDTH = 540;
  static final int TOP = 16;
  static final int FOOT = 48;

  private static final int RIGHT = WIDTH - 20;

  private final Markup svg;
  private final int left;
  private final int bottom;

  Chart(int left, int height) {
    this.left = left;
    bottom = height - FOOT;
    svg = tag("svg", "chart").set("viewBox", "0 0 " + WIDTH + " " + height);
  }

  ChartAxis across(String title, DoubleStream values) {
    ChartAxis axis = ChartAxis.of(values, left, RIGHT);
    for (double tick : axis.ticks()) {
      double x = axis.pixel(tick);
      svg.add(line("grid", x, TOP, x, bottom), label("tick", x, bottom + 15, Markup.number(tick)));
    }
    svg.add(label("axis", (left + RIGHT) / 2.0, bottom + 37, title));
    return axis;
  }

  ChartAxis upward(String title, DoubleStream values) {
    ChartAxis axis = ChartAxis.of(values, bottom, TOP);
    for (double tick : axis.ticks()) {
      double y = axis.pixel(tick);
      svg.add(
          line("grid", left, y, RIGHT, y), label("tick end", left - 10, y, Markup.number(tick)));
    }
    svg.add(label("axis", -(TOP + bottom) / 2.0, 9, title).set("transform", "rotate(-90)"));
    return axis;
  }

  Markup svg() {
    return svg;
  }

  static Markup line(String cssClass, double x1, double y1, double x2, double y2) {
    return tag("line", cssClass).set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2);
  }

  static Markup dot(double x, double y, double radius) {
    return tag("circle").set("cx", x).set("cy", y).set("r", radius);
  }

  static Markup label(String cssClass, double x, double y, String text) {
    return tag("text", cssClass).set("x", x).set("y", y).text(text);
  }
}
