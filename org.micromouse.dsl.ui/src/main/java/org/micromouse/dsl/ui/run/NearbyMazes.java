package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.PassedOver;
import org.micromouse.runtime.maze.Placement;

/**
 * What the maze folder of a strategy file offers. No file is read until it is chosen.
 *
 * @param note names what is in the folder but not offered; empty if there is nothing
 */
record NearbyMazes(List<MazeChoice> choices, String note) {
  static NearbyMazes of(Path strategy) {
    Optional<Path> folder = MazeChoice.folderFor(strategy);
    if (folder.isEmpty()) {
      return new NearbyMazes(List.of(), "");
    }
    List<MazeChoice> choices = new ArrayList<>();
    List<Path> others = new ArrayList<>();
    try {
      for (MazeSource source : MazeSource.list(folder.get(), Placement.NONE)) {
        if (source.mayHoldMaze()) {
          choices.add(new MazeChoice.Saved(source.path()));
        } else {
          others.add(source.path());
        }
      }
    } catch (MazeFormatException unreadableFolder) {
      return new NearbyMazes(List.of(), String.valueOf(unreadableFolder.getMessage()));
    }
    return new NearbyMazes(choices, PassedOver.asMazes(others).note().orElse(""));
  }
}
