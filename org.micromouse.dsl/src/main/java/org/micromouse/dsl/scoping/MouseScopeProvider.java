package org.micromouse.dsl.scoping;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.AbstractScope;
import org.eclipse.xtext.scoping.impl.SimpleScope;
import org.eclipse.xtext.util.IResourceScopeCache;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.Import;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.model.RuleDeclaration;
import org.micromouse.dsl.model.ValueDeclaration;

/** Shows Xtext the {@link FileScope} of a resource whose imports are in its resource set. */
@Singleton
public class MouseScopeProvider extends AbstractMouseScopeProvider {
  @Inject private IResourceScopeCache cache;
  @Inject private StandardLibrary library;

  @Override
  public IScope getScope(EObject context, EReference reference) {
    Namespace namespace = Namespace.of(reference.getEReferenceType());
    IScope names = new Names(fileScope(context), namespace);
    List<ValueDeclaration> parameters =
        namespace == Namespace.VALUE ? parameters(context) : List.of();
    return parameters.isEmpty()
        ? names
        : new SimpleScope(names, parameters.stream().map(Names::describe).toList());
  }

  /** Those of the rule that a part of the model lies in. They hide other values. */
  public static List<ValueDeclaration> parameters(EObject part) {
    RuleDeclaration rule = EcoreUtil2.getContainerOfType(part, RuleDeclaration.class);
    return rule == null
        ? List.of()
        : rule.getParameters().stream().filter(each -> each.getName() != null).toList();
  }

  /** The names that the file around a part of the model sees. */
  public FileScope fileScope(EObject part) {
    MouseFile file = (MouseFile) EcoreUtil.getRootContainer(part);
    return cache.get(
        FileScope.class,
        file.eResource(),
        () -> new FileScope(file, imports(file), library.behind(file)));
  }

  private static List<MouseFile> imports(MouseFile file) {
    return EcoreUtil2.typeSelect(file.getElements(), Import.class).stream()
        .flatMap(each -> importedBy(each).stream())
        .toList();
  }

  /** The file that an import names, if it could be read. */
  public static Optional<MouseFile> importedBy(Import line) {
    Resource resource = line.eResource();
    if (line.getPath() == null || !resource.getURI().isFile()) {
      return Optional.empty();
    }
    return FilePaths.resolve(Path.of(resource.getURI().toFileString()), line.getPath())
        .map(path -> resource.getResourceSet().getResource(FilePaths.uri(path), false))
        .filter(imported -> !imported.getContents().isEmpty())
        .map(imported -> (MouseFile) imported.getContents().get(0));
  }

  private static final class Names extends AbstractScope {
    private final FileScope scope;
    private final Namespace namespace;

    Names(FileScope scope, Namespace namespace) {
      super(IScope.NULLSCOPE, false);
      this.scope = scope;
      this.namespace = namespace;
    }

    @Override
    protected Iterable<IEObjectDescription> getAllLocalElements() {
      return scope.visible(namespace).values().stream().map(Names::describe).toList();
    }

    @Override
    protected Iterable<IEObjectDescription> getLocalElementsByName(QualifiedName name) {
      return scope
          .find(namespace, name.toString())
          .map(found -> List.of(describe(found)))
          .orElse(List.of());
    }

    private static IEObjectDescription describe(Declaration declaration) {
      return EObjectDescription.create(declaration.getName(), declaration);
    }
  }
}
