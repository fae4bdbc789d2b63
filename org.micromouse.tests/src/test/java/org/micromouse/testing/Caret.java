package org.micromouse.testing;

import java.nio.file.Path;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.ide.Snapshot;

/** A text in an editor, written with {@code ¦} where the caret is. */
public record Caret(Snapshot snapshot, int offset) {
  public static Caret in(String marked) {
    return in(Programs.FILE, marked);
  }

  public static Caret in(Path file, String marked) {
    var snapshot = new Snapshot(file, marked.replace("¦", ""), Sources.DISK);
    return new Caret(snapshot, marked.indexOf('¦'));
  }
}
