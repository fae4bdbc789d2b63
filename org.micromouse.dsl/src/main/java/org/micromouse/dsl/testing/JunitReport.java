package org.micromouse.dsl.testing;

import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.testing.TestResult.Failure;
import org.micromouse.runtime.maze.MazeWarning;

/** Results in the XML that build servers read: a suite for each file, a case for each test. */
public final class JunitReport {
  /** How every such report begins, in enough detail to tell it from another tool's. */
  public static final Pattern BEGINNING =
      Pattern.compile(
          ("<\\?xml version='1.0' encoding='UTF-8'\\?>\n<testsuites>\n(</testsuites>|"
                  + "  <testsuite name='([^']*)' tests='\\d+' failures='\\d+' errors='[01]' time='[\\d.]+'>\n"
                  + "    <testcase name='[^']*' classname='[^']*' file='\\2' time=)")
              .replace('\'', '"'));

  private static final Pattern NOT_XML =
      Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

  private final XMLStreamWriter xml;

  private JunitReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  /**
   * One file's results.
   *
   * @param errors the messages that kept its tests from running, or empty
   */
  public record Suite(Path file, List<TestResult> results, String errors) {}

  public static String text(List<Suite> suites) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      new JunitReport(xml).write(suites);
      xml.close();
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException(impossible);
    }
    return text + "\n";
  }

  private void write(List<Suite> suites) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open("testsuites", 0);
    for (Suite suite : suites) {
      write(suite);
    }
    close(0);
  }

  private void write(Suite suite) throws XMLStreamException {
    int errors = suite.errors().isEmpty() ? 0 : 1;
    open("testsuite", 1);
    attribute("name", suite.file());
    attribute("tests", suite.results().size() + errors);
    attribute("failures", suite.results().stream().filter(result -> !result.passed()).count());
    attribute("errors", errors);
    time(suite.results().stream().map(TestResult::time).reduce(Duration.ZERO, Duration::plus));
    if (errors > 0) {
      openCase(suite.file(), "the file has no errors", Duration.ZERO);
      problem("error", suite.errors().lines().findFirst().orElse(""), suite.errors());
      xml.writeEndElement();
    }
    for (TestResult result : suite.results()) {
      openCase(suite.file(), result.test().title(), result.time());
      attribute("line", result.test().origin().line());
      if (!result.passed()) {
        StringBuilder all = new StringBuilder();
        for (Failure failure : result.failures()) {
          all.append(failure.headline()).append('\n').append(failure.detail());
        }
        problem("failure", result.failures().get(0).message(), all.toString());
      }
      if (!result.warnings().isEmpty()) {
        xml.writeStartElement("system-err");
        for (MazeWarning warning : result.warnings()) {
          xml.writeCharacters(legal(warning.message()) + "\n");
        }
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    close(1);
  }

  private void openCase(Path file, String title, Duration time) throws XMLStreamException {
    open("testcase", 2);
    attribute("name", title);
    attribute("classname", String.valueOf(file.getFileName()).replaceFirst("\\.mouse$", ""));
    attribute("file", file);
    time(time);
  }

  private void problem(String kind, String message, String detail) throws XMLStreamException {
    xml.writeStartElement(kind);
    attribute("message", message);
    xml.writeCharacters(legal(detail));
    xml.writeEndElement();
  }

  private void open(String element, int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private void close(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }

  private void time(Duration time) throws XMLStreamException {
    attribute("time", Wording.decimal(time.toMillis() / 1000.0, 3));
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, legal(value.toString()));
  }

  /** The writer escapes markup, but passes on characters that XML has no way to hold. */
  private static String legal(String text) {
    return NOT_XML.matcher(text).replaceAll("?");
  }
}
