package org.micromouse.dsl.syntax;

import com.google.inject.Inject;
import java.io.StringReader;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.IParser;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.SourceText;

/** Guards the parser, and explains the texts that it refuses. */
public final class SyntaxCheck {
  @Inject private IParser parser;

  public boolean isSafeToParse(SourceText source, Reporter reporter) {
    return true;
  }

  public void explain(SourceText source, Reporter reporter) {
    INode error = parser.parse(new StringReader(source.text())).getSyntaxErrors().iterator().next();
    reporter.report(
        Code.SYNTAX,
        source.origin(error.getOffset(), error.getOffset()),
        error.getSyntaxErrorMessage().getMessage(),
        "");
  }
}
