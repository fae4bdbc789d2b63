package org.micromouse.dsl.lsp;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.micromouse.dsl.frontend.Frontend;

/** One conversation with an editor, from {@code initialize} to {@code exit}. */
public final class MouseLanguageServer implements LanguageServer {
  private final CompletableFuture<LanguageClient> connection = new CompletableFuture<>();
  private final Documents documents = new Documents(connection::join);
  private final VerdictLenses verdicts = new VerdictLenses(documents, connection::join);
  private final Workspace workspace = new Workspace(documents, verdicts);
  private final TextService texts =
      new TextService(documents, workspace, verdicts, connection::join);
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private boolean canWatchFiles;

  private MouseLanguageServer() {}

  /** Serves until the editor says {@code exit} or goes away; true if it had asked to shut down. */
  public static boolean serve(InputStream in, OutputStream out) {
    MouseLanguageServer server = new MouseLanguageServer();
    Lifecycle lifecycle = new Lifecycle();
    ExecutorService threads =
        Executors.newCachedThreadPool(new ThreadFactoryBuilder().setDaemon(true).build());
    Launcher<LanguageClient> launcher =
        LSPLauncher.createServerLauncher(server, in, out, threads, lifecycle::guard);
    server.connection.complete(launcher.getRemoteProxy());
    Future<Void> listening = launcher.startListening();
    threads.execute(
        () -> {
          try {
            Futures.getUnchecked(listening);
          } finally {
            server.exit();
          }
        });
    server.ended.join();
    return lifecycle.isShutDown();
  }

  // Some editors name their one folder only by the deprecated root.
  @SuppressWarnings("deprecation")
  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    if (params.getWorkspaceFolders() != null) {
      params.getWorkspaceFolders().forEach(folder -> workspace.addRoot(folder.getUri()));
    } else if (params.getRootUri() != null) {
      workspace.addRoot(params.getRootUri());
    }
    Optional<ClientCapabilities> editor = Optional.ofNullable(params.getCapabilities());
    if (editor
        .map(ClientCapabilities::getTextDocument)
        .map(TextDocumentClientCapabilities::getCompletion)
        .map(CompletionCapabilities::getCompletionItem)
        .map(CompletionItemCapabilities::getSnippetSupport)
        .orElse(false)) {
      texts.sendTemplatesAsSnippets();
    }
    verdicts.adaptTo(editor);
    canWatchFiles =
        editor
            .map(ClientCapabilities::getWorkspace)
            .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
            .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
            .orElse(false);
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo("mouse")));
  }

  // The server still works if the editor refuses to watch files.
  @SuppressWarnings("FutureReturnValueIgnored")
  @Override
  public void initialized(InitializedParams params) {
    if (canWatchFiles) {
      FileSystemWatcher files = new FileSystemWatcher(Either.forLeft("**/*" + Frontend.EXTENSION));
      Registration watch =
          new Registration(
              "strategy files",
              "workspace/didChangeWatchedFiles",
              new DidChangeWatchedFilesRegistrationOptions(List.of(files)));
      connection.join().registerCapability(new RegistrationParams(List.of(watch)));
    }
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    ended.complete(null);
  }

  @Override
  public void setTrace(SetTraceParams params) {
    // There is nothing to trace.
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return texts;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return workspace;
  }

  private static ServerCapabilities capabilities() {
    ServerCapabilities can = new ServerCapabilities();
    can.setTextDocumentSync(TextDocumentSyncKind.Full);
    can.setCompletionProvider(new CompletionOptions(false, List.of("\"", "/")));
    can.setHoverProvider(true);
    can.setDefinitionProvider(true);
    can.setReferencesProvider(true);
    can.setDocumentHighlightProvider(true);
    can.setDocumentSymbolProvider(true);
    can.setFoldingRangeProvider(true);
    can.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(SemanticTokenEncoder.legend(), true));
    can.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
    can.setCodeLensProvider(new CodeLensOptions(false));
    can.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(VerdictLenses.COMMAND)));
    can.setDocumentFormattingProvider(true);
    can.setRenameProvider(new RenameOptions(true));
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    can.setWorkspace(new WorkspaceServerCapabilities(folders));
    return can;
  }
}
