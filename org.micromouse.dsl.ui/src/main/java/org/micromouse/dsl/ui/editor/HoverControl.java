package org.micromouse.dsl.ui.editor;

import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.micromouse.dsl.ide.text.Span;

/** Shows an {@link HoverContent} in a pop-up. */
final class HoverControl extends AbstractInformationControl
    implements IInformationControlExtension2 {
  /** For a hover, Eclipse takes this as the maximum size. A table needs more than the default. */
  static final IInformationControlCreator FOR_HOVERS = parent -> new HoverControl(parent, false, 3);

  /** Here Eclipse takes the size as a minimum. */
  static final IInformationControlCreator BESIDE_PROPOSALS =
      parent -> new HoverControl(parent, false, 1);

  private static final int MARGIN = 6;

  private final int scale;
  private StyledText text;
  private HoverContent info = HoverContent.forHover();

  // The superclass calls createContent from create.
  @SuppressWarnings("NullAway.Init")
  private HoverControl(Shell parent, boolean isResizable, int scale) {
    super(parent, isResizable);
    this.scale = scale;
    create();
  }

  /** Shows a pop-up until the user presses Escape or clicks elsewhere. */
  static void open(Shell parent, HoverContent content, Point corner) {
    HoverControl popUp = new HoverControl(parent, false, 3);
    popUp.setInput(content);
    Point size = popUp.computeSizeHint();
    Rectangle screen = parent.getMonitor().getClientArea();
    Rectangle bounds = Geometry.createRectangle(corner, size);
    Geometry.moveInside(bounds, screen);
    popUp.getShell().setBounds(bounds);
    popUp.getShell().addListener(SWT.Deactivate, event -> popUp.setVisible(false));
    popUp.getShell().addListener(SWT.Hide, event -> event.display.asyncExec(popUp::dispose));
    popUp.setVisible(true);
    popUp.setFocus();
  }

  @Override
  protected void createContent(Composite parent) {
    text =
        new StyledText(
            parent, SWT.READ_ONLY | SWT.BORDER | (isResizable() ? SWT.H_SCROLL | SWT.V_SCROLL : 0));
    text.setAlwaysShowScrollBars(false);
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    text.setCaret(null);
    text.setFont(JFaceResources.getDialogFont());
    text.setForeground(JFaceColors.getInformationViewerForegroundColor(parent.getDisplay()));
    text.setBackground(JFaceColors.getInformationViewerBackgroundColor(parent.getDisplay()));
    text.addListener(
        SWT.MouseUp, event -> follow(text.getOffsetAtPoint(new Point(event.x, event.y))));
  }

  @Override
  public void setInput(Object input) {
    info = (HoverContent) input;
    text.setText(info.toString());
    text.setStyleRanges(info.runs().stream().map(HoverControl::range).toArray(StyleRange[]::new));
  }

  @Override
  public boolean hasContents() {
    return !info.isEmpty();
  }

  @Override
  public Point computeSizeHint() {
    return getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
  }

  @Override
  public Point computeSizeConstraints(int widthInChars, int heightInChars) {
    return super.computeSizeConstraints(widthInChars * scale, heightInChars * scale);
  }

  /** The pop-up that replaces this one when the pointer enters it. */
  @Override
  public IInformationControlCreator getInformationPresenterControlCreator() {
    return parent -> new HoverControl(parent, true, scale);
  }

  private void follow(int offset) {
    for (HoverContent.Run run : info.runs()) {
      if (run.span().touches(offset) && run.action().isPresent()) {
        dispose();
        run.action().get().run();
        return;
      }
    }
  }

  private static StyleRange range(HoverContent.Run run) {
    Span span = run.span();
    StyleRange range =
        run.style()
            .map(style -> EditorTheme.range(span.offset(), span.length(), style))
            .orElseGet(() -> new StyleRange(span.offset(), span.length(), null, null));
    if (run.action().isPresent()) {
      range.underline = true;
      range.underlineStyle = SWT.UNDERLINE_LINK;
      range.foreground = JFaceColors.getHyperlinkText(Display.getCurrent());
    } else {
      range.font = JFaceResources.getTextFont();
    }
    return range;
  }
}
