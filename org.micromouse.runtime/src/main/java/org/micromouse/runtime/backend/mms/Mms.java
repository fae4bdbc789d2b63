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
    /** With diagonals. An older mms never answers these commands. */
    DIAGONAL
  }

  private Mms() {}

  /** The body of a generated {@code main}: talks over standard input and output. */
  public static int launch(Function<Layout, Strategy> strategy, String[] args) {
    if (args.length > 0 && !List.of(args).equals(List.of("--diagonals"))) {
      System.err.println("The only option is --diagonals.");
      return BAD_INPUT;
    }
    return run(
        strategy,
        args.length > 0 ? Sprints.DIAGONAL : Sprints.SQUARE,
        new InputStreamReader(System.in, UTF_8),
        new BufferedWriter(new OutputStreamWriter(System.out, UTF_8)),
        System.err::println);
  }

  /**
   * Drives until the run ends or mms goes away.
   *
   * @return the exit status: 1 if the run failed, 2 if it could not be made, else 0
   */
  public static int run(
      Function<Layout, Strategy> strategy,
      Sprints sprints,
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
      RunResult result = Recorder.run(mouse, new MmsBackend(mms, sprints, log), display::show);
      // The reply shows that mms has read the last drawing, which it would lose on our exit.
      mms.askWhether("wasReset");
      log.accept(result.summary());
      return result.finished() ? OK : FAILED;
    } catch (MmsLink.Closed gone) {
      log.accept("mms has ended the run.");
      return OK;
    } catch (MazeMisfit | MmsLink.WrongReply misfit) {
      log.accept("Cannot run in mms: " + misfit.getMessage() + ".");
      return BAD_INPUT;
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
