package org.micromouse.dsl.ide;

import com.google.inject.Guice;
import com.google.inject.Injector;
import org.eclipse.xtext.util.Modules2;
import org.micromouse.dsl.MouseRuntimeModule;
import org.micromouse.dsl.MouseStandaloneSetup;

/** Starts the language with its editor services. */
public class MouseIdeSetup extends MouseStandaloneSetup {
  @Override
  public Injector createInjector() {
    return Guice.createInjector(Modules2.mixin(new MouseRuntimeModule(), new MouseIdeModule()));
  }
}
