package org.micromouse.dsl.ui.help;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.ide.text.Span;

/** Makes a {@link Page} of Markdown. Pictures are left out, since they show this very IDE. */
final class PageReader extends AbstractVisitor {
  /** A table that is wider than this many letters becomes a list, to fit a narrow view. */
  private static final int WIDEST_GRID = 58;

  private static final Parser MARKDOWN =
      Parser.builder().extensions(List.of(TablesExtension.create())).build();

  private final List<Page.Paragraph> paragraphs = new ArrayList<>();
  private final List<Page.Mark> marks = new ArrayList<>();
  private final Set<Page.Look> looks = EnumSet.noneOf(Page.Look.class);
  private final StringBuilder line = new StringBuilder();
  private int lineOffset;
  private String link = "";

  private PageReader() {}

  static Page read(String name, String markdown) {
    PageReader reader = new PageReader();
    MARKDOWN.parse(markdown).accept(reader);
    return new Page(name, reader.paragraphs, reader.marks);
  }

  @Override
  public void visit(Heading heading) {
    with(Page.Look.BOLD, () -> visitChildren(heading));
    endBlock(heading.getLevel() == 1 ? Page.Kind.TITLE : Page.Kind.HEADING);
  }

  @Override
  public void visit(Paragraph paragraph) {
    if (paragraph.getParent() instanceof ListItem item) {
      add(
          item.getParent() instanceof OrderedList
              ? (children(item.getParent()).indexOf(item) + 1) + ".\t"
              : "•\t");
      visitChildren(paragraph);
      endLine(Page.Kind.ITEM);
      if (item.getNext() == null) {
        endLine(Page.Kind.PROSE);
      }
    } else if (!(paragraph.getFirstChild() instanceof Image)) {
      visitChildren(paragraph);
      endBlock(Page.Kind.PROSE);
    }
  }

  @Override
  public void visit(FencedCodeBlock block) {
    addCode(block.getLiteral().lines().toList());
  }

  @Override
  public void visit(IndentedCodeBlock block) {
    addCode(block.getLiteral().lines().toList());
  }

  @Override
  public void visit(CustomBlock table) {
    List<List<Node>> rows =
        children(table).stream()
            .flatMap(part -> children(part).stream())
            .map(PageReader::children)
            .toList();
    int[] widths =
        IntStream.range(0, rows.get(0).size())
            .map(
                column ->
                    2
                        + rows.stream()
                            .mapToInt(row -> DiagnosticPrinter.width(plain(row.get(column))))
                            .max()
                            .orElse(0))
            .toArray();
    if (IntStream.of(widths).sum() <= WIDEST_GRID && !hasLink(table)) {
      addCode(rows.stream().map(row -> gridLine(row, widths)).toList());
    } else {
      rows.stream().skip(1).forEach(row -> addEntry(rows.get(0), row));
      endLine(Page.Kind.PROSE);
    }
  }

  @Override
  public void visit(Text text) {
    add(text.getLiteral());
  }

  @Override
  public void visit(HtmlInline text) {
    add(text.getLiteral());
  }

  @Override
  public void visit(SoftLineBreak lineBreak) {
    add(" ");
  }

  @Override
  public void visit(Code code) {
    with(Page.Look.CODE, () -> add(code.getLiteral()));
  }

  @Override
  public void visit(Emphasis emphasis) {
    with(Page.Look.ITALIC, () -> visitChildren(emphasis));
  }

  @Override
  public void visit(StrongEmphasis emphasis) {
    with(Page.Look.BOLD, () -> visitChildren(emphasis));
  }

  /** A link to a file of the project that is no page, such as an example, stays plain text. */
  @Override
  public void visit(Link target) {
    link =
        target.getDestination().matches("#.*|[a-z]+:.*|.*\\.md(#.*)?")
            ? target.getDestination()
            : "";
    visitChildren(target);
    link = "";
  }

  private void addEntry(List<Node> titles, List<Node> row) {
    with(Page.Look.BOLD, () -> visitChildren(row.get(0)));
    endLine(Page.Kind.TERM);
    for (int column = 1; column < row.size(); column++) {
      String title = plain(titles.get(column));
      if (row.get(column).getFirstChild() != null) {
        with(Page.Look.FAINT, () -> add(row.size() == 2 || title.isEmpty() ? "" : title + ": "));
        visitChildren(row.get(column));
        endLine(Page.Kind.DETAIL);
      }
    }
  }

  private void addCode(List<String> lines) {
    for (String code : lines) {
      with(Page.Look.CODE, () -> add(code));
      endLine(Page.Kind.CODE);
    }
    endLine(Page.Kind.PROSE);
  }

  private void with(Page.Look look, Runnable content) {
    boolean isNew = looks.add(look);
    content.run();
    if (isNew) {
      looks.remove(look);
    }
  }

  private void add(String text) {
    if (!text.isEmpty() && !(looks.isEmpty() && link.isEmpty())) {
      marks.add(
          new Page.Mark(
              new Span(lineOffset + line.length(), text.length()),
              paragraphs.size(),
              Set.copyOf(looks),
              link));
    }
    line.append(text);
  }

  private void endBlock(Page.Kind kind) {
    endLine(kind);
    endLine(Page.Kind.PROSE);
  }

  private void endLine(Page.Kind kind) {
    paragraphs.add(new Page.Paragraph(kind, lineOffset, line.toString()));
    lineOffset += line.length() + 1;
    line.setLength(0);
  }

  private static String gridLine(List<Node> row, int[] widths) {
    StringBuilder text = new StringBuilder();
    for (int column = 0; column < widths.length; column++) {
      String cell = plain(row.get(column));
      text.append(cell).append(" ".repeat(widths[column] - DiagnosticPrinter.width(cell)));
    }
    return text.toString().stripTrailing();
  }

  private static String plain(Node cell) {
    PageReader reader = new PageReader();
    reader.visitChildren(cell);
    return reader.line.toString();
  }

  private static boolean hasLink(Node node) {
    return node instanceof Link || children(node).stream().anyMatch(PageReader::hasLink);
  }

  private static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }
}
