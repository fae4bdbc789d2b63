package org.micromouse.dsl.generator.c;

/** The build systems for which a whole project can be generated. */
public enum ProjectKind {
  ARDUINO(""),
  PLATFORMIO("lib/mouse/"),
  CMAKE("mouse/");

  private final String codeFolder;

  ProjectKind(String codeFolder) {
    this.codeFolder = codeFolder;
  }

  /** Where in the project the generated code lies: empty, or with a {@code /} at its end. */
  String codeFolder() {
    return codeFolder;
  }
}
