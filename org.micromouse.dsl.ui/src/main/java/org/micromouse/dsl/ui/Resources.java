package org.micromouse.dsl.ui;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.micromouse.dsl.frontend.Frontend;

/** Finds and writes workspace files. */
public final class Resources {
  private Resources() {}

  /** The strategy files at any depth, except derived copies in a build's output. */
  public static List<IFile> strategiesIn(IContainer container) throws CoreException {
    return filesIn(container, name -> name.endsWith(Frontend.EXTENSION));
  }

  /** The same for the files whose names pass a test. */
  public static List<IFile> filesIn(IContainer container, Predicate<String> name)
      throws CoreException {
    List<IFile> files = new ArrayList<>();
    container.accept(
        proxy -> {
          if (proxy.getType() == IResource.FILE && name.test(proxy.getName())) {
            files.add((IFile) proxy.requestResource());
          }
          return !proxy.isDerived();
        },
        IResource.NONE);
    return files;
  }

  /**
   * Creates the file with its folders, or replaces its content and keeps the old in the local
   * history.
   */
  public static void write(IFile file, byte[] content) throws CoreException {
    createFolder(file.getParent());
    file.refreshLocal(IResource.DEPTH_ZERO, null);
    if (file.exists()) {
      file.setContents(
          new ByteArrayInputStream(content), IResource.FORCE | IResource.KEEP_HISTORY, null);
    } else {
      file.create(new ByteArrayInputStream(content), IResource.FORCE, null);
    }
  }

  private static void createFolder(IContainer container) throws CoreException {
    if (container instanceof IFolder folder && !folder.exists()) {
      createFolder(folder.getParent());
      folder.create(IResource.FORCE, true, null);
    }
  }
}
