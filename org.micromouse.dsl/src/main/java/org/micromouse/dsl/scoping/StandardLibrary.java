package org.micromouse.dsl.scoping;

import com.google.inject.Inject;
import com.google.inject.Provider;
import com.google.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.model.BuiltinDeclaration;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.ModelFactory;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.plan.Origin;

/** The rules and built-in words that every file sees. They are parsed once and then only read. */
@Singleton
public final class StandardLibrary {
  /** The URI of the library's resource. */
  public static final URI LIBRARY_URI = URI.createURI("mouse:/" + Origin.LIBRARY);

  private static final URI BUILTINS_URI = URI.createURI("mouse:/built-in");

  private final Provider<ModelLoader> loader;
  private final MouseFile builtins = ModelFactory.eINSTANCE.createMouseFile();
  private @Nullable MouseFile library;

  @Inject
  StandardLibrary(Provider<ModelLoader> loader) {
    this.loader = loader;
    for (Builtin builtin : Builtin.values()) {
      BuiltinDeclaration declaration = ModelFactory.eINSTANCE.createBuiltinDeclaration();
      declaration.setName(builtin.word());
      builtins.getElements().add(declaration);
    }
    new ResourceImpl(BUILTINS_URI).getContents().add(builtins);
  }

  /** The library's source. */
  public static String text() {
    try (InputStream in = StandardLibrary.class.getResourceAsStream(Origin.LIBRARY.toString())) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }

  /** Whether a declaration is the library's or built in, and so has no file of its own. */
  public static boolean holds(EObject part) {
    return !part.eResource().getURI().isFile();
  }

  /** The files whose names stand behind a file's own and imported ones, nearest first. */
  List<MouseFile> behind(MouseFile file) {
    return LIBRARY_URI.equals(file.eResource().getURI())
        ? List.of(builtins)
        : List.of(model(), builtins);
  }

  /** The names of the library's declarations and the built-in words. */
  public Set<String> names() {
    return Stream.of(model(), builtins)
        .flatMap(file -> FileScope.declarations(file).stream())
        .map(Declaration::getName)
        .collect(Collectors.toSet());
  }

  public synchronized MouseFile model() {
    if (library == null) {
      SourceText source = new SourceText(Origin.LIBRARY, text());
      library = loader.get().load(LIBRARY_URI, source, source.text());
      // Threads share the model, so nothing in it may be left to resolve later.
      EcoreUtil.resolveAll(library);
    }
    return library;
  }
}
