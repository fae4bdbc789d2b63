package org.micromouse.dsl;

import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.parser.IParser;
import org.micromouse.dsl.syntax.BoundedParser;
import org.micromouse.dsl.syntax.MouseValueConverters;

/** The language's own bindings. */
public class MouseRuntimeModule extends AbstractMouseRuntimeModule {
  @Override
  public Class<? extends IParser> bindIParser() {
    return BoundedParser.class;
  }

  @Override
  public Class<? extends IValueConverterService> bindIValueConverterService() {
    return MouseValueConverters.class;
  }
}
