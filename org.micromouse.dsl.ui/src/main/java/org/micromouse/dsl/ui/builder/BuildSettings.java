package org.micromouse.dsl.ui.builder;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ProjectScope;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.services.Target;
import org.micromouse.dsl.ui.Plugin;
import org.osgi.service.prefs.BackingStoreException;

/** What a project generates. It is kept in the project's {@code .settings} folder. */
public record BuildSettings(Set<Target> targets, GeneratorOptions options) {
  public static final BuildSettings DEFAULT =
      new BuildSettings(Set.of(Target.JAVA), GeneratorOptions.DEFAULT);

  private static final String JAVA_PACKAGE = "javaPackage";
  private static final String MMS_MAIN = "mmsMain";

  public static BuildSettings of(IProject project) {
    IEclipsePreferences stored = preferences(project);
    Set<Target> targets = EnumSet.allOf(Target.class);
    targets.removeIf(target -> !stored.getBoolean(key(target), DEFAULT.targets.contains(target)));
    Optional<GeneratorOptions.Main> main =
        Optional.of(GeneratorOptions.Main.MMS).filter(mms -> stored.getBoolean(MMS_MAIN, false));
    return new BuildSettings(targets, new GeneratorOptions(main, stored.get(JAVA_PACKAGE, "")));
  }

  /** Writing the settings file starts a build. */
  public void saveIn(IProject project) throws BackingStoreException {
    IEclipsePreferences stored = preferences(project);
    for (Target target : Target.values()) {
      stored.putBoolean(key(target), targets.contains(target));
    }
    stored.putBoolean(MMS_MAIN, options.main().isPresent());
    stored.put(JAVA_PACKAGE, options.javaPackage());
    stored.flush();
  }

  private static String key(Target target) {
    return "generate." + target.name().toLowerCase(Locale.ROOT);
  }

  private static IEclipsePreferences preferences(IProject project) {
    return new ProjectScope(project).getNode(Plugin.ID);
  }
}
