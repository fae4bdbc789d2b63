package org.micromouse.dsl.lsp;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.common.util.URI;
import org.micromouse.dsl.frontend.Frontend;

/** Reads the URIs that editors send. They leave more unescaped than {@link java.net.URI} allows. */
final class FileUris {
  /** What stays is a path, which on Windows may begin with a drive or with another host. */
  private static final Pattern FILE =
      Pattern.compile("(?is)file:(?://(?:localhost)?(?=/)|//(?=[a-z](?::|%3a)))?(.*)");

  private FileUris() {}

  /** A buffer that is no file, such as {@code untitled:1}, gets a name that no import will use. */
  static Path pathOf(String uri) {
    Matcher file = FILE.matcher(uri);
    try {
      return file.matches() ? absolute(URI.decode(file.group(1))) : bufferOf(uri);
    } catch (InvalidPathException noFileHere) {
      return bufferOf(uri);
    }
  }

  private static Path bufferOf(String uri) {
    return absolute(uri.replaceAll("\\W", "-") + Frontend.EXTENSION);
  }

  /** {@link File} takes the slash from before a Windows drive, where {@link Path} refuses it. */
  private static Path absolute(String path) {
    return new File(path).toPath().toAbsolutePath().normalize();
  }
}
