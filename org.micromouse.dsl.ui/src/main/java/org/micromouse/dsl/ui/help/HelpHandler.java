package org.micromouse.dsl.ui.help;

import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.builder.Markers;

/** F1 outside a strategy's text. */
public final class HelpHandler extends AbstractHandler {
  static final String COMMAND = Plugin.ID + ".help";

  /** By the last word of a part's id. */
  private static final Map<String, String> SECTIONS =
      Map.of(
          "maze",
          "#the-maze-view",
          "steps",
          "#debugging",
          "mazeEditor",
          "#the-maze-editor",
          "robot",
          "#to-a-robot",
          "league",
          "#comparing",
          "sideBySide",
          "#comparing",
          "problems",
          "#the-views-below-the-editor",
          "decisions",
          "#the-views-below-the-editor",
          "tests",
          "#the-views-below-the-editor",
          "results",
          "#the-views-below-the-editor");

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    ManualView.show(addressFor(event));
    return null;
  }

  /** The entries of the Help menu that name a page. */
  public static final class OpenPage extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
      ManualView.show(event.getParameter(Plugin.ID + ".page"));
      return null;
    }
  }

  private static String addressFor(ExecutionEvent event) {
    IMarker problem =
        Adapters.adapt(
            HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IMarker.class);
    String code = problem == null ? "" : problem.getAttribute(Markers.CODE, "");
    String part = String.valueOf(HandlerUtil.getActivePartId(event)).replace(Plugin.ID + ".", "");
    return code.isEmpty()
        ? Manual.IDE + SECTIONS.getOrDefault(part, "")
        : Manual.addressOfDiagnostic(code);
  }
}
