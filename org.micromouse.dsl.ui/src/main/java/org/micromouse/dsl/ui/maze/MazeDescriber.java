package org.micromouse.dsl.ui.maze;

import com.google.common.io.ByteStreams;
import com.google.common.io.CharStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescription;
import org.eclipse.core.runtime.content.ITextContentDescriber;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeFormatException;

/** Tells a maze file by its content, so that other text files keep their editor. */
public final class MazeDescriber implements ITextContentDescriber {
  @Override
  public int describe(InputStream content, @Nullable IContentDescription description)
      throws IOException {
    // Eclipse's stream ends readNBytes early, as it answers a request for no bytes with -1.
    return judge(ByteStreams.toByteArray(ByteStreams.limit(content, MazeFiles.MAX_BYTES + 1)));
  }

  @Override
  public int describe(Reader content, @Nullable IContentDescription description)
      throws IOException {
    return judge(CharStreams.toString(content).getBytes(StandardCharsets.UTF_8));
  }

  @Override
  public QualifiedName[] getSupportedOptions() {
    return new QualifiedName[0];
  }

  private static int judge(byte[] content) {
    try {
      MazeFiles.parse("", content);
      return VALID;
    } catch (MazeFormatException noMaze) {
      return INVALID;
    }
  }
}
