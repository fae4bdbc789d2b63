package org.micromouse.dsl.lsp;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.VerdictLabel;
import org.micromouse.dsl.report.RunText;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.ReplayService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.maze.AtomicFiles;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.Preset;

/** The verdicts above each strategy, and what a click on one shows. */
final class VerdictLenses {
  /** Its arguments are the file's URI, the strategy and the claim. */
  static final String COMMAND = "mouse.showVerdict";

  private final Documents documents;
  private final Supplier<LanguageClient> client;
  private volatile boolean canShowFiles;

  VerdictLenses(Documents documents, Supplier<LanguageClient> client) {
    this.documents = documents;
    this.client = client;
  }

  // The lenses are right at the next edit, even if the editor refuses to refresh them.
  @SuppressWarnings("FutureReturnValueIgnored")
  void adaptTo(Optional<ClientCapabilities> editor) {
    canShowFiles =
        editor
            .map(ClientCapabilities::getWindow)
            .map(WindowClientCapabilities::getShowDocument)
            .map(ShowDocumentCapabilities::isSupport)
            .orElse(false);
    if (editor
        .map(ClientCapabilities::getWorkspace)
        .map(WorkspaceClientCapabilities::getCodeLens)
        .map(CodeLensWorkspaceCapabilities::getRefreshSupport)
        .orElse(false)) {
      documents.onRecheck(() -> client.get().refreshCodeLenses());
    }
  }

  CompletableFuture<List<? extends CodeLens>> lenses(String uri) {
    return whenChecked(
        uri,
        (text, analysis) ->
            VerdictLabel.of(text, analysis).stream().map(label -> lens(uri, text, label)).toList());
  }

  CompletableFuture<Object> execute(ExecuteCommandParams params) {
    List<String> words =
        Objects.requireNonNullElse(params.getArguments(), List.of()).stream()
            .map(it -> it instanceof JsonPrimitive word ? word.getAsString() : "")
            .toList();
    if (!params.getCommand().equals(COMMAND) || words.size() != 3) {
      throw failure(
          ResponseErrorCode.InvalidParams,
          "The one command is " + COMMAND + " URI STRATEGY CLAIM.");
    }
    return whenChecked(
        words.get(0),
        (text, analysis) -> {
          show(
              analysis,
              analysis.verdicts().stream()
                  .filter(
                      it -> words.subList(1, 3).equals(List.of(it.strategy(), it.claim().word())))
                  .findFirst()
                  .orElseThrow(
                      () -> failure(ResponseErrorCode.RequestFailed, "That verdict is gone.")));
          return true;
        });
  }

  private static CodeLens lens(String uri, Snapshot text, VerdictLabel label) {
    Command command =
        label
            .verdict()
            .map(
                it ->
                    new Command(
                        label.title(), COMMAND, List.of(uri, it.strategy(), it.claim().word())))
            .orElseGet(() -> new Command(label.title(), ""));
    return new CodeLens(new Positions(text.source()).range(label.keyword()), command, null);
  }

  // Nothing depends on whether the editor opens the file.
  @SuppressWarnings("FutureReturnValueIgnored")
  private void show(Analysis analysis, Verdict verdict) {
    String text = VerdictLabel.explanation(verdict);
    if (verdict.maze().isPresent()) {
      ReplayService.Result run = replay(analysis, verdict.maze().get());
      text += "\n\n" + RunText.drawing(run.run());
      if (canShowFiles) {
        Path file = save(verdict, text + "\n" + RunText.steps(run.replay()));
        client.get().showDocument(new ShowDocumentParams(file.toUri().toString()));
        return;
      }
    }
    client.get().showMessage(new MessageParams(MessageType.Info, text));
  }

  private static ReplayService.Result replay(Analysis analysis, FailingMaze failing) {
    try {
      LoadedStrategy strategy =
          LoadService.all(analysis, Optional.of(failing.strategy()), RobotChoice.AS_WRITTEN).get(0);
      MazeFile maze = MazeFile.of("failing maze", failing.maze());
      return ReplayService.replay(
          strategy.with(Preset.ofSwitches(failing.switches())),
          maze,
          Faults.NONE,
          CancelIndicator.NullImpl);
    } catch (ServiceException refusal) {
      throw failure(ResponseErrorCode.RequestFailed, refusal.reason());
    }
  }

  private static Path save(Verdict verdict, String text) {
    try {
      Path file = Files.createTempFile("mouse-" + verdict.claim().word() + "-", ".txt");
      file.toFile().deleteOnExit();
      return Files.writeString(file, text);
    } catch (IOException problem) {
      throw failure(
          ResponseErrorCode.RequestFailed, "Cannot save the run: " + AtomicFiles.reason(problem));
    }
  }

  /** An editor asks again by itself once it hears that the text has changed meanwhile. */
  private <T> CompletableFuture<T> whenChecked(String uri, BiFunction<Snapshot, Analysis, T> work) {
    Documents.Document document =
        documents
            .find(uri)
            .orElseThrow(() -> failure(ResponseErrorCode.RequestFailed, uri + " is not open."));
    return document
        .checked()
        .handleAsync(
            (analysis, problem) -> {
              if (document.checked().isCancelled()) {
                throw failure(ResponseErrorCode.ContentModified, "The text has changed.");
              } else if (problem != null) {
                throw failure(ResponseErrorCode.RequestFailed, "The checks failed: " + problem);
              }
              return work.apply(document.snapshot(), analysis);
            });
  }

  private static ResponseErrorException failure(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }
}
