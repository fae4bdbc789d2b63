package org.micromouse.dsl.ui.help;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.drawing.Ink;

/** Shows a {@link Page} without a web browser, which many Linux desktops cannot lend to Eclipse. */
final class PageViewer {
  private static final int INDENT = 20;
  private static final String COMMAND = "command:";

  private final StyledText text;
  private final IWorkbenchPartSite site;
  private final Consumer<String> onAddress;
  private Page page = PageReader.read("", "");
  private int target = -1;
  private @Nullable Color paper;

  /** The listener is told of each link into the manual that the user follows. */
  PageViewer(Composite parent, IWorkbenchPartSite site, Consumer<String> onAddress) {
    this.site = site;
    this.onAddress = onAddress;
    text = Widgets.readingPane(parent);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(text);
    text.setMargins(12, 8, 12, 0);
    text.setLineSpacing(2);
    text.setTabStops(new int[] {INDENT});
    text.addLineBackgroundListener(
        line -> line.lineBackground = background(text.getLineAtOffset(line.lineOffset)));
    text.addListener(
        SWT.MouseMove,
        event ->
            text.setCursor(
                event.display.getSystemCursor(
                    linkAt(event).isPresent() ? SWT.CURSOR_HAND : SWT.CURSOR_IBEAM)));
    text.addListener(
        SWT.MouseUp,
        event ->
            linkAt(event)
                .filter(link -> event.button == 1 && !text.isTextSelected())
                .ifPresent(this::follow));
    // The theme sets the background only later, and may change it at any time.
    text.addPaintListener(
        event -> {
          if (!text.getBackground().equals(paper)) {
            style();
          }
        });
  }

  Page page() {
    return page;
  }

  int topParagraph() {
    return text.getLineIndex(text.getTopMargin());
  }

  /** Scrolls to a paragraph, and tints it if it is to stand out. */
  void show(Page shown, int paragraph, boolean standsOut) {
    page = shown;
    target = standsOut ? paragraph : -1;
    text.setText(page.text());
    for (int i = 0; i < page.paragraphs().size(); i++) {
      Page.Kind kind = page.paragraphs().get(i).kind();
      text.setLineIndent(i, 1, kind == Page.Kind.DETAIL ? INDENT : 0);
      text.setLineWrapIndent(
          i,
          1,
          kind == Page.Kind.DETAIL || kind == Page.Kind.ITEM || kind == Page.Kind.CODE
              ? INDENT
              : 0);
    }
    style();
    text.setCaretOffset(text.getOffsetAtLine(paragraph));
    // A view that has just been opened has no width yet.
    text.getDisplay()
        .asyncExec(
            () -> {
              if (!text.isDisposed()) {
                int line = text.getLineAtOffset(text.getCaretOffset());
                text.setTopIndex(line);
                text.setTopPixel(
                    text.getTopPixel() + text.getLinePixel(line) - text.getTopMargin());
              }
            });
  }

  void setFocus() {
    text.setFocus();
  }

  private void style() {
    paper = text.getBackground();
    text.setStyleRanges(page.marks().stream().map(this::range).toArray(StyleRange[]::new));
  }

  private StyleRange range(Page.Mark mark) {
    Page.Kind kind = page.paragraphs().get(mark.paragraph()).kind();
    StyleRange range = new StyleRange(mark.span().offset(), mark.span().length(), null, null);
    int weight =
        (mark.looks().contains(Page.Look.BOLD) ? SWT.BOLD : 0)
            | (mark.looks().contains(Page.Look.ITALIC) ? SWT.ITALIC : 0);
    int larger =
        kind == Page.Kind.TITLE
            ? 5
            : kind == Page.Kind.HEADING ? 2 : kind == Page.Kind.CODE ? -1 : 0;
    range.font =
        font(
            mark.looks().contains(Page.Look.CODE) ? JFaceResources.getTextFont() : text.getFont(),
            weight,
            larger);
    if (!mark.link().isEmpty()) {
      range.underline = true;
      range.foreground = Ink.START.on(text);
    } else if (mark.looks().contains(Page.Look.FAINT)) {
      range.foreground = Ink.UNSEEN_WALL.on(text);
    }
    return range;
  }

  private Font font(Font family, int style, int larger) {
    FontData[] data =
        FontDescriptor.createFrom(family)
            .setStyle(style)
            .setHeight(text.getFont().getFontData()[0].getHeight() + larger)
            .getFontData();
    String key = Plugin.ID + ".manual." + data[0];
    if (!JFaceResources.getFontRegistry().hasValueFor(key)) {
      JFaceResources.getFontRegistry().put(key, data);
    }
    return JFaceResources.getFontRegistry().get(key);
  }

  private @Nullable Color background(int line) {
    if (line == target) {
      return Ink.MOUSE.tintOn(text);
    }
    boolean isCode =
        line < page.paragraphs().size() && page.paragraphs().get(line).kind() == Page.Kind.CODE;
    return isCode ? Ink.UNSEEN_WALL.tintOn(text) : null;
  }

  private Optional<String> linkAt(Event event) {
    int offset = text.getOffsetAtPoint(new Point(event.x, event.y));
    return page.marks().stream()
        .filter(mark -> !mark.link().isEmpty() && mark.span().touches(offset))
        .map(Page.Mark::link)
        .findFirst();
  }

  private void follow(String link) {
    if (link.startsWith(COMMAND)) {
      try {
        ParameterizedCommand command =
            site.getService(ICommandService.class).deserialize(link.substring(COMMAND.length()));
        site.getService(IHandlerService.class).executeCommand(command, null);
      } catch (CommandException failure) {
        Plugin.log().error("Cannot follow " + link, failure);
      }
    } else if (link.startsWith("https:")) {
      Program.launch(link);
    } else {
      onAddress.accept(Manual.resolve(page, link));
    }
  }
}
