package org.micromouse.dsl.scoping;

import com.google.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.model.MouseFile;

/** Parses texts into the resources of one resource set, in which they can import one another. */
public final class ModelLoader {
  /** The load option which tells the resource that its text is safe to parse. */
  public static final String ALREADY_CHECKED = "org.micromouse.alreadyChecked";

  private final XtextResourceSet resources;
  private final IResourceFactory factory;

  @Inject
  ModelLoader(XtextResourceSet resources, IResourceFactory factory) {
    this.resources = resources;
    this.factory = factory;
  }

  /** Parses a source, or the part of it that is safe to parse. */
  public MouseFile load(URI uri, SourceText source, String parsed) {
    XtextResource resource = (XtextResource) factory.createResource(uri);
    resources.getResources().add(resource);
    try {
      resource.load(
          new ByteArrayInputStream(parsed.getBytes(StandardCharsets.UTF_8)),
          Map.of(
              XtextResource.OPTION_ENCODING, StandardCharsets.UTF_8.name(), ALREADY_CHECKED, true));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    MouseFile file = (MouseFile) resource.getContents().get(0);
    Origins.attach(file, source);
    return file;
  }
}
