package org.micromouse.dsl.generator.c;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.engine.SavedMap;

/**
 * A project that builds: a strategy's C, the rolling loop, and a robot to begin with.
 *
 * @param code is renewed each time
 * @param starters belong to the user once they are written
 */
public record CProject(List<GeneratedFile> code, List<GeneratedFile> starters) {
  /** The name of the loop's two files, without their endings. */
  private static final String LOOP = "mouse_loop";

  private static final int RAM_OF_A_NANO = 2048;

  /** For the variables and texts of the loop, the bench robot and the Arduino core. */
  private static final int RAM_BESIDE_THE_LOG = 480;

  /** The log has room for a restored map, and for the moves between two stops. */
  private static final int LEAST_LOG_BYTES = 240;

  private static final int LOG_BYTES_BESIDE_A_MAP = 32;

  /**
   * The project of one strategy.
   *
   * @param folderName is also that of an Arduino sketch
   * @throws org.micromouse.dsl.generator.GeneratorException if C cannot express the strategy
   */
  public static CProject of(
      Plan plan,
      StrategyPlan strategy,
      GeneratorOptions options,
      ProjectKind kind,
      String folderName) {
    CModule module = CGenerator.module(plan, strategy, options);
    List<GeneratedFile> code = new ArrayList<>(CGenerator.files(plan, List.of(strategy), options));
    code.add(new GeneratedFile(LOOP + ".h", loopHeader(module)));
    code.add(copy(LOOP + ".c", LOOP + ".c"));
    code.replaceAll(file -> new GeneratedFile(kind.codeFolder() + file.path(), file.text()));
    List<GeneratedFile> starters =
        switch (kind) {
          case ARDUINO ->
              List.of(copy("arduino.cpp", folderName + ".ino"), copy("robot.c", "robot.cpp"));
          case PLATFORMIO ->
              List.of(
                  platformio(module),
                  copy("arduino.cpp", "src/main.cpp"),
                  copy("robot.c", "src/robot.cpp"));
          case CMAKE ->
              List.of(
                  copy("CMakeLists.txt", "CMakeLists.txt"),
                  copy("computer.c", "main.c"),
                  copy("robot.c", "robot.c"));
        };
    return new CProject(List.copyOf(code), starters);
  }

  /**
   * The RAM of the whole Arduino sketch, as it is generated.
   *
   * @throws org.micromouse.dsl.generator.GeneratorException if C cannot express the strategy
   */
  public static RamUse ramUse(Plan plan, StrategyPlan strategy, GeneratorOptions options) {
    return ramUse(CGenerator.module(plan, strategy, options));
  }

  private static RamUse ramUse(CModule module) {
    RamUse own = module.ramUse();
    return new RamUse(own.data() + RAM_BESIDE_THE_LOG + logBytes(module), own.stack());
  }

  /** Whether a sketch fits the RAM of an ATmega328P, as on a Nano or an Uno. */
  public static boolean fitsNano(RamUse sketch) {
    return sketch.total() <= RAM_OF_A_NANO;
  }

  private static int logBytes(CModule module) {
    int map = SavedMap.length(module.getSettings().layout());
    return Math.max(LEAST_LOG_BYTES, map + LOG_BYTES_BESIDE_A_MAP);
  }

  /** Whether a generated file is one of the loop's, which a project cannot do without. */
  public static boolean isLoop(String path) {
    return path.matches("(.*/)?" + LOOP + "\\.[ch]");
  }

  private static String loopHeader(CModule module) {
    String text = template(LOOP + ".h");
    for (Feature input : List.of(Feature.CLOCK, Feature.SWITCHES, Feature.RUNS)) {
      text = text.replace("@" + input + "@", module.getSettings().usesAny(input) ? "1" : "0");
    }
    return text.replace("@LOG@", "" + logBytes(module)).replace("@NAME@", module.getName());
  }

  private static GeneratedFile platformio(CModule module) {
    boolean fitsNano = fitsNano(ramUse(module));
    return new GeneratedFile(
        "platformio.ini",
        template("platformio.ini")
            .replace("@PLATFORM@", fitsNano ? "atmelavr" : "espressif32")
            .replace("@BOARD@", fitsNano ? "nanoatmega328new" : "esp32dev"));
  }

  private static GeneratedFile copy(String template, String path) {
    return new GeneratedFile(path, template(template));
  }

  private static String template(String name) {
    return CText.resource("project/" + name) + "\n";
  }
}
