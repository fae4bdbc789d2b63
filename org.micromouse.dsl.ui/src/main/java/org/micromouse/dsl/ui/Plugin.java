package org.micromouse.dsl.ui;

import java.nio.file.Path;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;

/** This bundle's names, log and icons. */
public final class Plugin {
  public static final String ID = "org.micromouse.dsl.ui";

  /** The content type of {@code .mouse} files. */
  public static final String STRATEGY_TYPE = ID + ".strategy";

  /** The folder of a project that holds its generated code. */
  public static final String OUTPUT_FOLDER = "src-gen";

  public static final String PERSPECTIVE = ID + ".perspective";

  private Plugin() {}

  public static ILog log() {
    return Platform.getLog(Plugin.class);
  }

  /** Where the standard library is copied to be read. */
  public static Path libraryFolder() {
    return Platform.getStateLocation(Platform.getBundle(ID)).toPath();
  }

  /** The picture {@code icons/NAME.png}. */
  public static ImageDescriptor icon(String name) {
    return ResourceLocator.imageDescriptorFromBundle(ID, "icons/" + name + ".png").orElseThrow();
  }
}
