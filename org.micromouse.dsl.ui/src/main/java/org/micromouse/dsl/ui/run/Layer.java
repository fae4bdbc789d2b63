package org.micromouse.dsl.ui.run;

import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.Set;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.micromouse.dsl.ui.Remembered;
import org.micromouse.dsl.ui.Widgets;

/** The parts of a run's picture that the user can switch off. */
enum Layer {
  NUMBERS("Contour numbers", "numbers"),
  SHADING("Contour shading", "shading"),
  UNSEEN_WALLS("Walls that the mouse has not seen", "hidden-walls");

  private final String title;
  private final String icon;

  Layer(String title, String icon) {
    this.title = title;
    this.icon = icon;
  }

  /** Those that the user has not switched off. */
  static Set<Layer> remembered() {
    Set<Layer> shown = EnumSet.allOf(Layer.class);
    shown.removeIf(layer -> Remembered.HIDDEN_LAYERS.get().orElse("").contains(layer.name()));
    return shown;
  }

  /** A button that puts this layer into the set and takes it out. */
  Action toggle(Set<Layer> shown, Runnable onChange) {
    Runnable flip =
        () -> {
          if (!shown.remove(this)) {
            shown.add(this);
          }
          Remembered.HIDDEN_LAYERS.set(Sets.complementOf(shown, Layer.class).toString());
          onChange.run();
        };
    Action action = Widgets.action(title, icon, IAction.AS_CHECK_BOX, flip);
    action.setChecked(shown.contains(this));
    return action;
  }
}
