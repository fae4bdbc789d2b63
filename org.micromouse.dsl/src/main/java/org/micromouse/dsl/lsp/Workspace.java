package org.micromouse.dsl.lsp;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.ide.Navigation;
import org.micromouse.dsl.plan.Origin;

/** The files around the open ones. */
final class Workspace implements WorkspaceService {
  private final Documents documents;
  private final VerdictLenses verdicts;
  private final Set<Path> roots = ConcurrentHashMap.newKeySet();
  private @Nullable Path library;

  Workspace(Documents documents, VerdictLenses verdicts) {
    this.verdicts = verdicts;
    this.documents = documents;
  }

  void addRoot(String uri) {
    roots.add(FileUris.pathOf(uri));
  }

  /** Where a name may be used: in the workspace's folders, in an open file, or beside one. */
  List<Path> strategyFiles() {
    List<Path> files = new ArrayList<>(documents.paths());
    for (Path file : documents.paths()) {
      collect(file.resolveSibling("").toFile(), 1, files);
    }
    roots.forEach(root -> collect(root.toFile(), Integer.MAX_VALUE, files));
    return files;
  }

  Location locate(Origin origin) throws IOException {
    Path file = origin.isInLibrary() ? library() : origin.file();
    // A link to a whole file, which may be a maze in bytes, needs none of its text.
    String text = origin.length() == 0 ? "" : documents.read(file);
    return new Location(
        documents.uriOf(file), new Positions(new SourceText(file, text)).range(origin));
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    params.getChanges().forEach(change -> documents.changed(FileUris.pathOf(change.getUri())));
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    params.getEvent().getRemoved().forEach(each -> roots.remove(FileUris.pathOf(each.getUri())));
    params.getEvent().getAdded().forEach(each -> addRoot(each.getUri()));
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    return verdicts.execute(params);
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    // There are no settings.
  }

  private synchronized Path library() throws IOException {
    if (library == null) {
      Path folder = Files.createTempDirectory("mouse-");
      folder.toFile().deleteOnExit();
      library = Navigation.libraryCopy(folder);
      library.toFile().deleteOnExit();
    }
    return library;
  }

  /** Passes over what is hidden or unreadable, and over linked folders, which may form a circle. */
  private static void collect(File folder, int levels, List<Path> files) {
    for (File entry : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      if (entry.getName().startsWith(".")) {
        continue;
      }
      if (Frontend.isStrategyName(entry.getName()) && entry.isFile()) {
        files.add(entry.toPath());
      } else if (levels > 1 && entry.isDirectory() && !Files.isSymbolicLink(entry.toPath())) {
        collect(entry, levels - 1, files);
      }
    }
  }
}
