package org.micromouse.dsl.ui.wizard;

import org.micromouse.dsl.ui.Plugin;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFormat;

/** Starts a maze file with the outer walls of the classic maze. */
public final class NewMazeWizard extends NewFileWizard {
  public static final String ID = Plugin.ID + ".newMaze";

  @Override
  String noun() {
    return "maze";
  }

  @Override
  String extension() {
    return MazeFormat.DRAWING.extension();
  }

  @Override
  byte[] content() {
    return MazeFormat.DRAWING.write(Maze.builder(Layout.CLASSIC).build());
  }
}
