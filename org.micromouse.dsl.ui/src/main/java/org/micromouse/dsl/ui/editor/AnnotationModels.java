package org.micromouse.dsl.ui.editor;

import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IAnnotationModelFactory;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.texteditor.MarkerUtilities;
import org.eclipse.ui.texteditor.ResourceMarkerAnnotationModel;
import org.micromouse.dsl.ui.builder.Markers;

/** Keeps the builder's problems out of the editor, where they would double the live ones. */
public final class AnnotationModels implements IAnnotationModelFactory {
  @Override
  public IAnnotationModel createAnnotationModel(IPath location) {
    IFile file = FileBuffers.getWorkspaceFileAtLocation(location);
    if (file == null) {
      return new AnnotationModel();
    }
    return new ResourceMarkerAnnotationModel(file) {
      @Override
      protected boolean isAcceptable(IMarker marker) {
        return super.isAcceptable(marker) && !MarkerUtilities.isMarkerType(marker, Markers.PROBLEM);
      }
    };
  }
}
