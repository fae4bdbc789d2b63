package org.micromouse.dsl.lsp;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.ide.LiveCheck;
import org.micromouse.dsl.ide.Snapshot;

/** The texts that the editor has open. Their problems are published after each change. */
final class Documents implements Sources {
  /** One version of an open text. */
  record Document(
      String uri,
      int version,
      Snapshot snapshot,
      LiveCheck check,
      CompletableFuture<Analysis> checked) {}

  private final Map<Path, Document> open = new ConcurrentHashMap<>();
  private final Supplier<LanguageClient> client;
  private Runnable onRecheck = () -> {};

  Documents(Supplier<LanguageClient> client) {
    this.client = client;
  }

  /** Reports each check of a text that has not itself changed. */
  synchronized void onRecheck(Runnable listener) {
    onRecheck = listener;
  }

  /** The URI as the editor spelt it, if it has the file open. */
  String uriOf(Path file) {
    Document document = open.get(file);
    return document == null ? file.toUri().toString() : document.uri;
  }

  @Override
  public String read(Path file) throws IOException {
    Document document = open.get(file.toAbsolutePath().normalize());
    return document == null ? DISK.read(file) : document.snapshot.text();
  }

  Optional<Document> find(String uri) {
    return Optional.ofNullable(open.get(FileUris.pathOf(uri)));
  }

  List<Path> paths() {
    return List.copyOf(open.keySet());
  }

  synchronized void put(String uri, int version, String text) {
    restart(uri, version, text);
    changed(FileUris.pathOf(uri));
  }

  synchronized void close(String uri) {
    Document closed = open.remove(FileUris.pathOf(uri));
    if (closed != null) {
      closed.check.stop();
      client.get().publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
      changed(FileUris.pathOf(uri));
    }
  }

  /** Checks the texts that import a file again. */
  synchronized void changed(Path file) {
    for (Document other : open.values()) {
      if (!other.snapshot.file().equals(file) && other.check.mayDependOn(file)) {
        restart(other.uri, other.version, other.snapshot.text());
        onRecheck.run();
      }
    }
  }

  private void restart(String uri, int version, String text) {
    Snapshot snapshot = new Snapshot(FileUris.pathOf(uri), text, this);
    LiveCheck check =
        find(uri).map(Document::check).orElseGet(() -> new LiveCheck(this::publish, this::report));
    open.put(snapshot.file(), new Document(uri, version, snapshot, check, check.start(snapshot)));
  }

  private synchronized void publish(Snapshot snapshot, Analysis analysis) {
    Document document = open.get(snapshot.file());
    if (document != null && document.snapshot.equals(snapshot)) {
      List<Diagnostic> problems = analysis.diagnostics();
      ProtocolMapper mapper = new ProtocolMapper(snapshot);
      client
          .get()
          .publishDiagnostics(
              new PublishDiagnosticsParams(
                  document.uri,
                  problems.stream().map(mapper::diagnostic).toList(),
                  document.version));
    }
  }

  private void report(RuntimeException failure) {
    client.get().logMessage(new MessageParams(MessageType.Error, "The checks failed: " + failure));
  }
}
