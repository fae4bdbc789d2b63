package org.micromouse.dsl.xtext;

import com.google.inject.Inject;
import com.google.inject.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.frontend.SavedText;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.model.ModelFactory;
import org.micromouse.dsl.scoping.ModelLoader;
import org.micromouse.dsl.syntax.SyntaxCheck;

/**
 * A strategy file in any resource set. A text that is not UTF-8, or that could overflow the
 * parser's stack, loads as an empty model, and the validator says why.
 */
public class MouseResource extends LazyLinkingResource {
  @Inject private Provider<SyntaxCheck> syntaxChecks;

  /** Gives the text that was not parsed, or the reason why there is none. */
  private @Nullable Sources refused;

  @Override
  protected void doLoad(InputStream input, @Nullable Map<?, ?> options) throws IOException {
    refused = null;
    boolean isChecked = options != null && options.containsKey(ModelLoader.ALREADY_CHECKED);
    super.doLoad(isChecked ? input : new LazyStringInputStream(safeText(input)), options);
    if (getContents().isEmpty()) {
      getContents().add(ModelFactory.eINSTANCE.createMouseFile());
    }
  }

  /** The file from which imports are found. */
  Path file() {
    URI location = getURIConverter().normalize(getURI());
    return Path.of(
        location.isFile() ? location.toFileString() : URI.decode(location.lastSegment()));
  }

  /** The texts in this resource's set, laid over the disk. */
  Sources sources() {
    return file -> {
      Path wanted = file.toAbsolutePath().normalize();
      for (Resource each :
          getResourceSet() == null ? List.<Resource>of(this) : getResourceSet().getResources()) {
        if (each instanceof MouseResource other
            && other.isLoaded()
            && other.file().toAbsolutePath().normalize().equals(wanted)) {
          return other.text();
        }
      }
      return Sources.DISK.read(file);
    };
  }

  private String text() throws IOException {
    return refused != null ? refused.read(file()) : getParseResult().getRootNode().getText();
  }

  private String safeText(InputStream input) throws IOException {
    String text;
    try {
      text =
          input instanceof LazyStringInputStream string
              ? string.getString()
              : SavedText.decode(file(), input.readAllBytes());
    } catch (IOException unreadable) {
      refused =
          file -> {
            throw unreadable;
          };
      return "";
    }
    if (syntaxChecks.get().isSafeToParse(new SourceText(file(), text), new Reporter())) {
      return text;
    }
    refused = file -> text;
    return "";
  }
}
