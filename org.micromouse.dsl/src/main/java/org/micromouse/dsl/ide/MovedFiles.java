package org.micromouse.dsl.ide;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.scoping.FilePaths;
import org.micromouse.dsl.syntax.Token;

/** Keeps the paths of imports and of tests' mazes right when files or folders are moved. */
public final class MovedFiles {
  private final Map<Path, Path> moves;

  /** The map leads from the old place of each file or folder to the new; all are absolute. */
  public MovedFiles(Map<Path, Path> moves) {
    this.moves = moves;
  }

  /** The edits for a file, which may itself be moved. */
  public List<Edit> editsOf(Snapshot text) {
    List<Edit> edits = new ArrayList<>();
    List<Token> tokens = text.tokens().stream().filter(token -> !token.isComment()).toList();
    for (int i = 1; i < tokens.size(); i++) {
      Token path = tokens.get(i);
      if (path.kind() == Token.Kind.QUOTED
          && path.isString()
          && (tokens.get(i - 1).is("import") || tokens.get(i - 1).is("on"))) {
        newPath(text.file(), path.unquoted())
            .ifPresent(
                written ->
                    edits.add(new Edit(path.start(), path.text().length(), '"' + written + '"')));
      }
    }
    return edits;
  }

  /** Empty if the path may stay as it is. */
  private Optional<String> newPath(Path file, String written) {
    Path movedFile = moved(file);
    return FilePaths.resolve(file, written)
        .map(this::moved)
        .filter(target -> !FilePaths.resolve(movedFile, written).equals(Optional.of(target)))
        .map(
            target ->
                Path.of(written).isAbsolute()
                        || !Objects.equals(target.getRoot(), movedFile.getRoot())
                    ? target
                    : movedFile.resolveSibling("").relativize(target))
        .map(path -> path.toString().replace(File.separatorChar, '/'));
  }

  private Path moved(Path path) {
    return moves.entrySet().stream()
        .filter(move -> path.startsWith(move.getKey()))
        .map(move -> move.getValue().resolve(move.getKey().relativize(path)))
        .findFirst()
        .orElse(path);
  }
}
