package org.micromouse.dsl.ui.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.ide.Colouring;
import org.micromouse.dsl.ide.LiveCheck;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.VerdictLabel;
import org.micromouse.dsl.ide.text.Fold;
import org.micromouse.dsl.ide.text.Outline;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Plugin;

/**
 * An open document and what the background checks have found in it. The editors of one document
 * share it. All but {@link #snapshot} and {@link #snapshotOf} is for the UI thread.
 */
final class LiveFile implements IDocumentListener {
  /** All that is shown about one version of the text. */
  record Findings(
      Snapshot snapshot, Colouring colouring, List<Fold> folds, List<Outline> outline) {}

  /** A document with no file, as in a comparison with history, goes by this name. */
  private static final Path UNNAMED = Path.of("untitled" + Frontend.EXTENSION);

  /** Old verdicts stay this long after a key, so that they do not flicker. */
  private static final int PATIENCE_MILLIS = 200;

  private static final Map<IDocument, LiveFile> OPEN = new ConcurrentHashMap<>();

  private final IDocument document;
  private final Path path;
  private final Display display = Display.getCurrent();
  private final List<Consumer<Findings>> listeners = new ArrayList<>();
  private final LiveCheck check =
      new LiveCheck(this::found, failure -> Plugin.log().error("The checks failed.", failure));
  private final AtomicBoolean isCheckDue = new AtomicBoolean();
  private final ProblemAnnotations annotations = new ProblemAnnotations();
  private @Nullable Snapshot snapshot;
  private long stamp;
  private @Nullable Findings findings;

  /** The last result, until the text has changed and a new one is overdue. */
  private volatile @Nullable Analysis judged;

  private LiveFile(IDocument document) {
    this.document = document;
    this.path = pathOf(document);
  }

  /** Tells a listener of the findings in a document until the returned action is run. */
  static Runnable watch(IDocument document, Consumer<Findings> listener) {
    LiveFile file = OPEN.computeIfAbsent(document, LiveFile::new);
    if (file.listeners.isEmpty()) {
      document.addDocumentListener(file);
      file.checkSoon();
    }
    file.listeners.add(listener);
    findingsIn(document).ifPresent(listener);
    return () -> file.forget(listener);
  }

  /** The present text of any document. */
  static Snapshot snapshotOf(IDocument document) {
    LiveFile file = OPEN.get(document);
    return file != null
        ? file.snapshot()
        : new Snapshot(pathOf(document), document.get(), OpenBuffers.INSTANCE);
  }

  /** The findings in the present text, if they are in yet. Its snapshot answers without delay. */
  static Optional<Findings> findingsIn(IDocument document) {
    return Optional.ofNullable(OPEN.get(document))
        .map(file -> file.findings)
        .filter(found -> found.snapshot.equals(snapshotOf(document)));
  }

  /** What stands above the strategies of any document. Any thread may ask. */
  static List<VerdictLabel> verdictsIn(IDocument document) {
    Snapshot text = snapshotOf(document);
    return Optional.ofNullable(OPEN.get(document))
        .map(file -> file.judged)
        .map(analysis -> VerdictLabel.of(text, analysis))
        .orElseGet(() -> VerdictLabel.of(text, List.of(), VerdictLabel.PENDING));
  }

  /** Checks the open files that import a changed one again. */
  static void changed(Path other) {
    for (LiveFile file : OPEN.values()) {
      if (!file.path.equals(other) && file.check.mayDependOn(other)) {
        file.outdate();
        file.checkSoon();
      }
    }
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {
    check.stop();
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    checkSoon();
    changed(path);
  }

  private synchronized Snapshot snapshot() {
    long now = ((IDocumentExtension4) document).getModificationStamp();
    if (snapshot == null || stamp != now) {
      stamp = now;
      snapshot = new Snapshot(path, document.get(), OpenBuffers.INSTANCE);
    }
    return snapshot;
  }

  private synchronized void outdate() {
    snapshot = null;
  }

  /** Checks once for all the edits of one command. */
  private void checkSoon() {
    if (!isCheckDue.getAndSet(true)) {
      display.asyncExec(
          () -> {
            isCheckDue.set(false);
            if (!listeners.isEmpty()) {
              startCheck();
            }
          });
    }
  }

  // LiveCheck reports its own failures.
  @SuppressWarnings("FutureReturnValueIgnored")
  private void startCheck() {
    Snapshot text = snapshot();
    CompletableFuture<Analysis> checked = check.start(text);
    checked.thenAccept(analysis -> ifStillCurrent(text, () -> judge(analysis)));
    display.timerExec(
        PATIENCE_MILLIS,
        () -> {
          if (!checked.isDone()) {
            judge(null);
          }
        });
  }

  private void judge(@Nullable Analysis analysis) {
    judged = analysis;
    findingsIn(document).ifPresent(this::announce);
  }

  private void announce(Findings found) {
    findings = found;
    List.copyOf(listeners).forEach(listener -> listener.accept(found));
  }

  /** The problems go first: they are what the user waits for. */
  private void found(Snapshot text, Analysis analysis) {
    ifStillCurrent(text, () -> annotations.show(document, analysis.diagnostics()));
    Findings found =
        new Findings(
            text,
            Colouring.of(text),
            Fold.all(text.source(), text.tokens()),
            Outline.of(text.tokens()));
    ifStillCurrent(text, () -> announce(found));
  }

  private void ifStillCurrent(Snapshot text, Runnable show) {
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (!listeners.isEmpty() && text.equals(snapshot())) {
              show.run();
            }
          });
    }
  }

  private void forget(Consumer<Findings> listener) {
    if (listeners.remove(listener) && listeners.isEmpty()) {
      OPEN.remove(document);
      document.removeDocumentListener(this);
      check.stop();
      annotations.show(document, List.of());
      // Files that import this one must be checked again without its unsaved text.
      changed(path);
    }
  }

  private static Path pathOf(IDocument document) {
    return Optional.ofNullable(FileBuffers.getTextFileBufferManager().getTextFileBuffer(document))
        .map(buffer -> buffer.getFileStore().toURI())
        .filter(uri -> "file".equals(uri.getScheme()))
        .map(Path::of)
        .orElse(UNNAMED);
  }
}
