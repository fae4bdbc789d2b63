package org.micromouse.dsl.report;

import com.google.common.xml.XmlEscapers;
import java.math.BigDecimal;
import java.util.Set;

/** An element of HTML or SVG. Texts and attributes are always escaped, so they stay text. */
final class Markup {
  private static final Set<String> WITHOUT_END_TAG = Set.of("meta", "link");

  private final String name;
  private final StringBuilder attributes = new StringBuilder();
  private final StringBuilder content = new StringBuilder();

  private Markup(String name) {
    this.name = name;
  }

  static Markup tag(String name) {
    return new Markup(name);
  }

  static Markup tag(String name, String cssClass) {
    return cssClass.isEmpty() ? tag(name) : tag(name).set("class", cssClass);
  }

  Markup set(String attribute, String value) {
    attributes.append(' ').append(attribute).append("=\"");
    attributes.append(XmlEscapers.xmlAttributeEscaper().escape(value)).append('"');
    return this;
  }

  Markup set(String attribute, double value) {
    return set(attribute, number(value));
  }

  Markup text(String text) {
    content.append(XmlEscapers.xmlContentEscaper().escape(text));
    return this;
  }

  Markup add(Markup... children) {
    for (Markup child : children) {
      content.append(child);
    }
    return this;
  }

  /** To two decimals, without needless zeros. */
  static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }

  @Override
  public String toString() {
    String start = "<" + name + attributes + ">";
    return WITHOUT_END_TAG.contains(name) ? start : start + content + "</" + name + ">";
  }
}
