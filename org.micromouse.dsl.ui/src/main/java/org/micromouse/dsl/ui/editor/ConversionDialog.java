package org.micromouse.dsl.ui.editor;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Resources;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.runtime.maze.AtomicFiles;

/** Lets the user pick the encoding in which a file reads well, and converts it to UTF-8. */
final class ConversionDialog extends MessageDialog {
  private static final int PREVIEW_LINES = 40;

  private static final ImmutableMap<String, String> ENCODINGS =
      ImmutableMap.<String, String>builder()
          .put("GB18030", "Simplified Chinese (GBK, GB18030)")
          .put("Big5", "Traditional Chinese (Big5)")
          .put("windows-31j", "Japanese (Shift JIS)")
          .put("x-windows-949", "Korean (EUC-KR)")
          .put("windows-1252", "Western European (Windows-1252)")
          .put("windows-1250", "Central European (Windows-1250)")
          .put("windows-1251", "Cyrillic (Windows-1251)")
          .put("windows-1254", "Turkish (Windows-1254)")
          .put("windows-1256", "Arabic (Windows-1256)")
          .put("x-windows-874", "Thai (Windows-874)")
          .put("UTF-16", "Unicode (UTF-16)")
          .buildOrThrow();

  private final Path file;
  private final byte[] content;

  /** The file's text in each encoding that can decode all of it. */
  private final Map<String, String> readings = new LinkedHashMap<>();

  private String chosen = "";

  ConversionDialog(Shell parent, Path file, byte[] content, String complaint) {
    super(
        parent,
        "Not UTF-8",
        null,
        complaint + "\n\nTo convert it, choose the encoding in which these lines read well.",
        WARNING,
        0,
        "Convert",
        IDialogConstants.CANCEL_LABEL);
    this.file = file;
    this.content = content;
    ENCODINGS.forEach((name, label) -> decode(name).ifPresent(text -> readings.put(label, text)));
  }

  /** Returns whether the file was converted. In a project, its local history keeps the old one. */
  boolean offer() throws IOException, CoreException {
    if (open() != OK || !readings.containsKey(chosen)) {
      return false;
    } else if (!Arrays.equals(content, Files.readAllBytes(file))) {
      throw new IOException("it has been changed meanwhile");
    }
    byte[] converted = readings.get(chosen).getBytes(StandardCharsets.UTF_8);
    Optional<IFile> inProject = Locations.inWorkspace(file);
    if (inProject.isPresent()) {
      Resources.write(inProject.get(), converted);
    } else {
      AtomicFiles.write(file, converted, AtomicFiles.Existing.REPLACE);
    }
    return true;
  }

  @Override
  protected Control createCustomArea(Composite parent) {
    Composite area = Widgets.row(parent, 1);
    Combo encodings = Widgets.choice(area, "Encoding", () -> {});
    Text preview =
        new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.BORDER | SWT.V_SCROLL | SWT.H_SCROLL);
    preview.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults().hint(1, 7 * preview.getLineHeight()).applyTo(preview);
    Runnable show =
        () -> {
          chosen = encodings.getText();
          preview.setText(
              readings
                  .getOrDefault(chosen, "")
                  .lines()
                  .sorted(Comparator.comparing(CharMatcher.ascii()::matchesAllOf))
                  .limit(PREVIEW_LINES)
                  .collect(Collectors.joining("\n")));
        };
    encodings.addListener(SWT.Selection, event -> show.run());
    Widgets.offer(encodings, List.copyOf(readings.keySet()), "");
    show.run();
    return area;
  }

  /** No strategy has a NUL, which is how UTF-16 looks in another encoding. */
  private Optional<String> decode(String encoding) {
    try {
      String text =
          Charset.forName(encoding).newDecoder().decode(ByteBuffer.wrap(content)).toString();
      return Optional.of(text).filter(it -> it.indexOf(0) < 0);
    } catch (CharacterCodingException | UnsupportedCharsetException misfit) {
      return Optional.empty();
    }
  }
}
