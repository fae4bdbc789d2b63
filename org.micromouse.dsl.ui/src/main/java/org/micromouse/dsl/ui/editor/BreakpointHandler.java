package org.micromouse.dsl.ui.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.replay.StopPlaces;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.run.Breakpoints;
import org.micromouse.dsl.ui.run.Breakpoints.Breakpoint;

/** Sets or removes a breakpoint: on the table entry at the caret, or else on a whole line. */
public final class BreakpointHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    EditorRequest request = EditorRequest.of(event);
    if (event.getParameter(Plugin.ID + ".inRuler") != null) {
      toggleInRuler(request.editor());
    } else {
      toggle(request, request.caret(), StopPlaces::tableEntries);
    }
    return null;
  }

  static void toggleInRuler(ITextEditor editor) {
    EditorRequest request = new EditorRequest(editor);
    int line = editor.getAdapter(IVerticalRulerInfo.class).getLineOfLastMouseButtonActivity();
    if (line >= 0) {
      toggle(request, request.snapshot().source().offsetOfLine(line), plan -> List.of());
    }
  }

  private static void toggle(
      EditorRequest request, int offset, Function<Plan, List<Origin>> entries) {
    Snapshot text = request.snapshot();
    Span line =
        Span.between(
            text.source().lineStart(offset) + text.source().indent(offset).length(),
            text.source().lineEnd(offset));
    request.run(
        "Setting a breakpoint",
        monitor -> text.analysis().plan(),
        plan -> {
          Span wanted =
              spans(text, plan.map(entries))
                  .filter(entry -> entry.touches(offset))
                  .min(Comparator.comparingInt(Span::length))
                  .orElse(line);
          List<Breakpoint> old =
              Breakpoints.all().stream()
                  .filter(it -> it.file().equals(text.file()) && it.span().overlaps(wanted))
                  .toList();
          Optional<IFile> file = Locations.inWorkspace(text.file());
          if (!old.isEmpty()) {
            Breakpoints.remove(old);
          } else if (file.isEmpty()) {
            request.refuse("A breakpoint needs a file that is in a project.");
          } else if (plan.isEmpty()) {
            request.refuse("Mend the file's errors before you set a breakpoint.");
          } else if (spans(text, plan.map(StopPlaces::all))
              .noneMatch(place -> wanted.touches(place.offset()))) {
            request.refuse("A breakpoint needs a rule, a branch, a table entry or a phase.");
          } else {
            Breakpoints.add(file.get(), text.source().origin(wanted.offset(), wanted.end()));
          }
        });
  }

  private static Stream<Span> spans(Snapshot text, Optional<List<Origin>> places) {
    return places.orElse(List.of()).stream()
        .filter(place -> place.file().equals(text.file()))
        .map(Span::of);
  }
}
