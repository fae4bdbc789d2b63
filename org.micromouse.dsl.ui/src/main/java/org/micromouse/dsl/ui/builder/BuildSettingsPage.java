package org.micromouse.dsl.ui.builder;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.PropertyPage;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.java.JavaText;
import org.micromouse.dsl.services.Target;
import org.micromouse.dsl.ui.Widgets;
import org.osgi.service.prefs.BackingStoreException;

/** The project's property page. Applying it to any project makes that a Micromouse project. */
public final class BuildSettingsPage extends PropertyPage {
  private final Map<Target, Button> targets = new EnumMap<>(Target.class);
  private Button mmsMain;
  private Text javaPackage;

  @Override
  protected Control createContents(Composite parent) {
    Composite page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(page);
    Widgets.label(page, "Saving a strategy file writes its code to " + Output.FOLDER + " in:");
    for (Target target : Target.values()) {
      targets.put(target, checkBox(page, target == Target.JAVA ? "Java" : target.name()));
    }
    Composite row = Widgets.row(page, 2);
    Widgets.label(row, "Java &package:");
    javaPackage = new Text(row, SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(javaPackage);
    javaPackage.setToolTipText("Empty for none");
    javaPackage.addModifyListener(event -> validate());
    mmsMain = checkBox(page, "Make each strategy a program for the &mms simulator");
    show(BuildSettings.of(project()));
    return page;
  }

  @Override
  protected void performDefaults() {
    show(BuildSettings.DEFAULT);
    super.performDefaults();
  }

  @Override
  public boolean performOk() {
    Set<Target> chosen = EnumSet.allOf(Target.class);
    chosen.removeIf(target -> !Objects.requireNonNull(targets.get(target)).getSelection());
    Optional<GeneratorOptions.Main> main =
        Optional.of(GeneratorOptions.Main.MMS).filter(mms -> mmsMain.getSelection());
    try {
      new BuildSettings(chosen, new GeneratorOptions(main, javaPackage.getText().strip()))
          .saveIn(project());
      MouseNature.addTo(project());
      return true;
    } catch (BackingStoreException | CoreException e) {
      setErrorMessage("The settings could not be saved: " + e.getMessage());
      return false;
    }
  }

  private void show(BuildSettings settings) {
    targets.forEach((target, button) -> button.setSelection(settings.targets().contains(target)));
    mmsMain.setSelection(settings.options().main().isPresent());
    javaPackage.setText(settings.options().javaPackage());
  }

  private void validate() {
    String name = javaPackage.getText().strip();
    boolean valid = name.isEmpty() || JavaText.isPackageName(name);
    setErrorMessage(valid ? null : "A Java package is words joined by dots, such as team.robot.");
    setValid(valid);
  }

  private IProject project() {
    return Adapters.adapt(getElement(), IResource.class).getProject();
  }

  private static Button checkBox(Composite parent, String text) {
    Button button = new Button(parent, SWT.CHECK);
    button.setText(text);
    return button;
  }
}
