package org.micromouse.dsl.ui;

import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.ui.PlatformUI;

/** The user's choices that outlast a restart. They are kept in the workspace. */
public enum Remembered {
  MAZE_FILE,
  MAZE_SEED,
  SPEED,
  CHIP,
  PORT,
  BAUD,
  LEAGUE_STRATEGIES,
  LEAGUE_MAZES,
  HIDDEN_LAYERS;

  public Optional<String> get() {
    return Optional.ofNullable(settings().get(name())).filter(value -> !value.isEmpty());
  }

  /** An empty text forgets the choice. */
  public void set(String value) {
    settings().put(name(), value);
  }

  private static IDialogSettings settings() {
    return PlatformUI.getDialogSettingsProvider(Platform.getBundle(Plugin.ID)).getDialogSettings();
  }
}
