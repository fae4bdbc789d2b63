package org.micromouse.dsl.ide;

import com.google.inject.Injector;

/** The language with its editor bindings, started on first use. */
public final class EditorLanguage {
  private static final Injector INJECTOR = new MouseIdeSetup().createInjectorAndDoEMFRegistration();

  private EditorLanguage() {}

  public static <T> T get(Class<T> service) {
    return INJECTOR.getInstance(service);
  }
}
