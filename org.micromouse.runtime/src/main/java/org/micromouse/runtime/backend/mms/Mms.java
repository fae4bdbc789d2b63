package org.micromouse.runtime.backend.mms;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.sim.Recorder;
import org.micromouse.runtime.sim.RunResult;

/** Runs a strategy as the algorithm that mms starts. */
public final class Mms {
  private static final int OK = 0;
  private static final int FAILED = 1;
  private static final int BAD_INPUT = 2;

  /** How a sprint by the quickest route is driven. */
  public enum Sprints {
    /** In whole cells and quarter turns, which every version of mms knows. */
    SQUARE,
    /** With diagonals, where this version of mms has them. */
    DIAGONAL
  }

  /** What follows when the strategy has ended. */
  public enum Runs {
    /** The program ends, after which mms greys out its reset button. */
    ONE,
    /** The reset button starts another run, with the map kept. */
    UNTIL_CANCELLED
  }

  private Mms() {}

  /** The body of a generated {@code main}: talks over standard input and output. */
  public static int launch(Function<Layout, Strategy> strategy, String[] args) {
    List<String> options = List.of(args);
    if (!List.of("--diagonals", "--once").containsAll(options)) {
      System.err.println("The only options are --diagonals and --once.");
      return BAD_INPUT;
    }
    return run(
        strategy,
        options.contains("--diagonals") ? Sprints.DIAGONAL : Sprints.SQUARE,
        options.contains("--once") ? Runs.ONE : Runs.UNTIL_CANCELLED,
        new InputStreamReader(System.in, UTF_8),
        new BufferedWriter(new OutputStreamWriter(System.out, UTF_8)),
        System.err::println);
  }

  /**
   * Drives until the runs are over or mms goes away.
   *
   * @return the exit status: 1 if the last run failed, 2 if it could not be made, else 0
   */
  public static int run(
      Function<Layout, Strategy> strategy,
      Sprints sprints,
      Runs runs,
      Reader replies,
      Writer commands,
      Consumer<String> log) {
    MmsLink mms = new MmsLink(replies, commands);
    try {
      Mouse mouse =
          new Mouse(
              strategy.apply(Layout.of(mms.askNumber("mazeWidth"), mms.askNumber("mazeHeight"))));
      requireStartOfMms(mouse.layout());
      MmsDisplay display = new MmsDisplay(mms, mouse.layout());
      MmsBackend backend = new MmsBackend(mms, sprints, log);
      while (true) {
        RunResult result = Recorder.simulate(mouse, backend, display::show);
        // The reply shows that mms has read the last drawing, which it would lose on our exit.
        mms.askWhether("wasReset");
        log.accept(result.summary());
        if (runs == Runs.ONE || !isAskedForAnotherRun(mms, log)) {
          return result.finished() ? OK : FAILED;
        }
        mouse.runAgain();
      }
    } catch (MmsLink.Closed gone) {
      log.accept("mms has ended the run.");
      return OK;
    } catch (MazeMisfit | MmsLink.WrongReply misfit) {
      log.accept("Cannot run in mms: " + misfit.getMessage() + ".");
      return BAD_INPUT;
    }
  }

  private static boolean isAskedForAnotherRun(MmsLink mms, Consumer<String> log) {
    log.accept("Press Reset to run again with what the mouse knows, or Cancel to end.");
    try {
      mms.awaitReset();
      return true;
    } catch (MmsLink.Closed cancelled) {
      return false;
    }
  }

  private static void requireStartOfMms(Layout layout) {
    if (!layout.start().equals(Cell.ORIGIN) || layout.heading() != Heading.NORTH) {
      throw new MazeMisfit(
          "it always starts at (0,0) heading north, but the strategy declares "
              + (layout.start() + " heading " + layout.heading().word()));
    }
  }
}
