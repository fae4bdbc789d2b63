package org.micromouse.dsl.ui.editor;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.swt.custom.StyleRange;
import org.micromouse.dsl.ide.text.Style;

/** Colours Java and C, such as the generated code, in an Eclipse that has no editor for them. */
public final class CodeColours extends PresentationReconciler {
  /** The groups are named after the styles. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>//[^\\r\\n]*|(?s:/\\*.*?\\*/))"
              + "|(?<string>\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)')"
              + "|(?<number>\\b\\d[\\w.]*)"
              + "|(?<keyword>#\\s*[a-z]+|\\b(?:bool|boolean|break|case|catch|char|class|const|continue"
              + "|default|do|double|else|enum|extends|extern|false|final|float|for|if|implements"
              + "|import|inline|int|long|new|null|package|private|protected|public|return|short"
              + "|sizeof|static|struct|super|switch|this|throw|throws|true|try|typedef"
              + "|u?int\\d+_t|union|unsigned|void|volatile|while)\\b)");

  private static final List<Style> STYLES =
      List.of(Style.COMMENT, Style.STRING, Style.NUMBER, Style.KEYWORD);

  /** An edit may begin or end a long comment, so the whole text is coloured again. */
  @Override
  protected TextPresentation createPresentation(IRegion damage, IDocument document) {
    TextPresentation presentation = new TextPresentation();
    presentation.setDefaultStyleRange(new StyleRange(0, document.getLength(), null, null));
    for (Matcher token = TOKEN.matcher(document.get()); token.find(); ) {
      for (Style style : STYLES) {
        if (token.start(style.word()) >= 0) {
          presentation.addStyleRange(
              EditorTheme.range(token.start(), token.end() - token.start(), style));
        }
      }
    }
    return presentation;
  }
}
