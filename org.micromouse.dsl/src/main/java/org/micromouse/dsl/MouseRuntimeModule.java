package org.micromouse.dsl;

import com.google.inject.Binder;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.generator.IGenerator2;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.validation.IResourceValidator;
import org.micromouse.dsl.syntax.BoundedParser;
import org.micromouse.dsl.syntax.MouseValueConverters;
import org.micromouse.dsl.xtext.MouseDescriptionManager;
import org.micromouse.dsl.xtext.MouseGenerator;
import org.micromouse.dsl.xtext.MouseResource;
import org.micromouse.dsl.xtext.MouseValidator;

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

  @Override
  public Class<? extends XtextResource> bindXtextResource() {
    return MouseResource.class;
  }

  public Class<? extends IResourceValidator> bindIResourceValidator() {
    return MouseValidator.class;
  }

  public Class<? extends IGenerator2> bindIGenerator2() {
    return MouseGenerator.class;
  }

  @Override
  public void configure(Binder binder) {
    super.configure(binder);
    binder.bind(IResourceDescription.Manager.class).to(MouseDescriptionManager.class);
  }
}
