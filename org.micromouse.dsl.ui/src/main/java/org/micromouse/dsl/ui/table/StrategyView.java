package org.micromouse.dsl.ui.table;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.WorkbenchEvents;

/** A view about the strategy file in the front editor, which it updates after each save. */
abstract class StrategyView extends ViewPart {
  private Label message;
  private LatestJob<Runnable> job;
  private @Nullable Path file;
  private Set<Path> watched = Set.of();
  private boolean outdated;

  /** Creates the controls below the line of the message. */
  abstract void createContents(Composite parent);

  /**
   * Does the long work, off the UI thread, and returns what shows its result. It adds to {@code
   * read} each file and folder that the result depends on.
   */
  abstract LatestJob.Work<Runnable> work(Path strategy, Set<Path> read);

  /** Removes a result that is out of date. */
  abstract void clear();

  /** Whether the work goes on even while nobody can see the view. */
  boolean worksWhileHidden() {
    return false;
  }

  @Override
  public final void createPartControl(Composite parent) {
    GridLayoutFactory.swtDefaults().spacing(0, 3).applyTo(parent);
    message = Widgets.paragraph(parent);
    say("Open a strategy file.");
    createContents(parent);
    job = new LatestJob<>("Updating " + getPartName(), parent, this::refuse);
    WorkbenchEvents.onStrategyEditor(getSite().getPage(), parent, this::follow);
    WorkbenchEvents.onChange(getSite().getPage(), parent, this::notice);
    WorkbenchEvents.onVisible(this, parent, this::catchUp);
  }

  final void show(Path strategy) {
    file = strategy;
    refresh();
  }

  final Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  final void say(String text) {
    Widgets.say(message, text);
  }

  final void refresh() {
    if (file != null) {
      outdated = false;
      watched = ConcurrentHashMap.newKeySet();
      watched.add(file);
      job.start(work(file, watched), Runnable::run);
    }
  }

  private void follow(Path strategy) {
    if (!strategy.equals(file)) {
      file = strategy;
      outdated = true;
      job.cancel();
      clear();
      catchUp();
    }
  }

  private void notice(Set<Path> changed) {
    if (changed.stream().anyMatch(path -> watched.stream().anyMatch(path::startsWith))) {
      outdated = true;
      catchUp();
    }
  }

  private void catchUp() {
    if (outdated && (worksWhileHidden() || getSite().getPage().isPartVisible(this))) {
      refresh();
    }
  }

  private void refuse(String reason) {
    clear();
    say(reason);
  }
}
