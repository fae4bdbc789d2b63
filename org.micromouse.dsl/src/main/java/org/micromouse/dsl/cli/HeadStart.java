package org.micromouse.dsl.cli;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.frontend.Frontend;

/**
 * Starts Xtext and Janino on threads of their own, while picocli is still reading the arguments.
 */
final class HeadStart {
  private static final Set<String> COMPILING =
      Set.of("run", "check", "test", "compare", "mms", "drive");
  private static final Set<String> ONLY_PARSING = Set.of("format", "generate");
  private static final Set<String> HELP = Set.of("-h", "--help", "-V", "--version");

  private HeadStart() {}

  static void give(List<String> args) {
    if (args.size() < 2 || !Collections.disjoint(args, HELP)) {
      return;
    }
    if (COMPILING.contains(args.get(0)) || ONLY_PARSING.contains(args.get(0))) {
      inBackground(Frontend::instance);
    }
    if (COMPILING.contains(args.get(0))) {
      inBackground(StrategyCompiler::warmUp);
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "head start");
    thread.setDaemon(true);
    thread.start();
  }
}
