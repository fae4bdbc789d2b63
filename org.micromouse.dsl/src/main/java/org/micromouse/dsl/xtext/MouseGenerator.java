package org.micromouse.dsl.xtext;

import com.google.inject.Inject;
import com.google.inject.Provider;
import com.google.inject.Singleton;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.generator.AbstractGenerator;
import org.eclipse.xtext.generator.IFileSystemAccess2;
import org.eclipse.xtext.generator.IGeneratorContext;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.workspace.ProjectConfigAdapter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.java.JavaText;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.services.Target;

/**
 * Gives Xtext the Java of {@code mouse generate}. As with Java itself, a file's folder below its
 * source folder is its package.
 */
@Singleton
public class MouseGenerator extends AbstractGenerator {
  @Inject private Provider<Frontend> frontend;

  /** For each build, the source of each file written so far. */
  private final Map<IGeneratorContext, Map<String, Path>> builds = new WeakHashMap<>();

  @Override
  public void doGenerate(Resource resource, IFileSystemAccess2 output, IGeneratorContext context) {
    MouseResource source = (MouseResource) resource;
    Analysis analysis =
        frontend
            .get()
            .analyse(source.file(), source.sources(), Depth.EXACT, CancelIndicator.NullImpl);
    if (analysis.hasErrors()) {
      return;
    }
    Plan plan = analysis.plan().orElseThrow();
    GeneratorOptions options = new GeneratorOptions(Optional.empty(), packageOf(resource));
    for (GeneratedFile file : Target.JAVA.generate(plan, plan.ownStrategies(), options)) {
      claim(file.path(), source.file(), context);
      output.generateFile(file.path(), file.text());
    }
  }

  /** Empty outside a source folder. */
  private static String packageOf(Resource resource) {
    URI file = resource.getURI();
    List<String> folders =
        Optional.ofNullable(resource.getResourceSet())
            .map(ProjectConfigAdapter::findInEmfObject)
            .map(ProjectConfigAdapter::getProjectConfig)
            .map(project -> project.findSourceFolderContaining(file))
            .map(root -> file.deresolve(root.getPath()).trimSegments(1).segmentsList())
            .orElse(List.of());
    String name = URI.decode(String.join(".", folders));
    if (!name.isEmpty() && !JavaText.isPackageName(name)) {
      throw new IllegalArgumentException(
          file.lastSegment()
              + ": its folder gives the package '"
              + name
              + "', which Java does not allow. Rename the folder.");
    }
    return name;
  }

  /** Xtext would let the later of two files with one name replace the earlier. */
  private synchronized void claim(String path, Path source, IGeneratorContext build) {
    Path earlier =
        builds
            .computeIfAbsent(build, any -> new HashMap<>())
            .putIfAbsent(path.toLowerCase(Locale.ROOT), source);
    if (earlier != null && !earlier.equals(source)) {
      throw new IllegalArgumentException(
          earlier + " and " + source + " both give " + path + ". Rename one of the strategies.");
    }
  }
}
