package org.micromouse.dsl.lsp;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.micromouse.dsl.cli.Main;

/** An editor that talks to a {@code mouse lsp} child process. */
final class Editor implements LanguageClient {
  final Process process;
  final LanguageServer server;
  final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  final BlockingQueue<Path> shownFiles = new LinkedBlockingQueue<>();
  final Semaphore refreshes = new Semaphore(0);
  private final Map<String, BlockingQueue<PublishDiagnosticsParams>> published =
      new ConcurrentHashMap<>();

  Editor() throws IOException {
    var java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var classPath = System.getProperty("java.class.path");
    process =
        new ProcessBuilder(
                java, "-XX:TieredStopAtLevel=1", "-cp", classPath, Main.class.getName(), "lsp")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    var launcher =
        LSPLauncher.createClientLauncher(this, process.getInputStream(), process.getOutputStream());
    launcher.startListening();
    server = launcher.getRemoteProxy();
  }

  static <T> T await(CompletableFuture<T> answer) throws Exception {
    return answer.get(60, SECONDS);
  }

  TextDocumentIdentifier open(Path file, String text) {
    return open(file.toUri().toString(), text);
  }

  TextDocumentIdentifier open(String uri, String text) {
    server
        .getTextDocumentService()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "mouse", 1, text)));
    return new TextDocumentIdentifier(uri);
  }

  void change(TextDocumentIdentifier file, int version, String text) {
    server
        .getTextDocumentService()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(file.getUri(), version),
                List.of(new TextDocumentContentChangeEvent(text))));
  }

  PublishDiagnosticsParams nextProblems(TextDocumentIdentifier file) throws InterruptedException {
    var next = queue(file.getUri()).poll(60, SECONDS);
    if (next == null) {
      throw new AssertionError("no further problems came for " + file.getUri());
    }
    return next;
  }

  /** Waits until a file's problems have exactly these codes. */
  List<Diagnostic> awaitProblems(TextDocumentIdentifier file, String... codes)
      throws InterruptedException {
    while (true) {
      var problems = nextProblems(file).getDiagnostics();
      if (problems.stream().map(each -> each.getCode().getLeft()).toList().equals(List.of(codes))) {
        return problems;
      }
    }
  }

  private BlockingQueue<PublishDiagnosticsParams> queue(String uri) {
    return published.computeIfAbsent(uri, key -> new LinkedBlockingQueue<>());
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams params) {
    queue(params.getUri()).add(params);
  }

  @Override
  public CompletableFuture<ShowDocumentResult> showDocument(ShowDocumentParams params) {
    shownFiles.add(Path.of(URI.create(params.getUri())));
    return CompletableFuture.completedFuture(new ShowDocumentResult(true));
  }

  @Override
  public CompletableFuture<Void> refreshCodeLenses() {
    refreshes.release();
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void showMessage(MessageParams params) {
    messages.add(params.getMessage());
  }

  @Override
  public void logMessage(MessageParams params) {
    showMessage(params);
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void telemetryEvent(Object event) {
    throw new UnsupportedOperationException();
  }
}
