package org.micromouse.dsl.checks.space;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Ways;

/**
 * The ways that arrive at some point of a rule, for each offer made to the rule. It is worked out
 * offer by offer, since the first few settle most questions. A <i>question</i> gives a formula for
 * each set of ways that may arrive.
 */
public final class Reachability {
  /** A full offer reaches most points, and single ways reach the last preferences. */
  private static final int[] LIKELIEST_FIRST = {15, 4, 8, 2, 1, 11, 14, 13, 7, 12, 6, 10, 5, 9, 3};

  /** The fewest ways first, and among those the ones that include the way back. */
  private static final int[] SIMPLEST_FIRST = {4, 1, 2, 8, 5, 6, 12, 3, 9, 10, 7, 13, 14, 11, 15};

  private final OfferFormulas offers;
  private final Logic logic;
  private final IntFunction<int[]> work;
  private final int[][] spreads = new int[SituationSpace.SETS][];

  private Reachability(OfferFormulas offers, IntFunction<int[]> work) {
    this.offers = offers;
    this.logic = offers.space().logic();
    this.work = work;
  }

  /** At the beginning of a rule. */
  public static Reachability of(OfferFormulas offers) {
    return new Reachability(offers, StepEffects::only);
  }

  public Reachability after(Step step) {
    return new Reachability(offers, offer -> offers.space().effects().after(step, spread(offer)));
  }

  /** The part that goes on where a question holds. */
  public Reachability where(IntUnaryOperator question) {
    return new Reachability(
        offers,
        offer -> {
          int[] spread = new int[SituationSpace.SETS];
          for (int ways = 1; ways < SituationSpace.SETS; ways++) {
            int arrives = spread(offer)[ways];
            if (arrives != Logic.FALSE) {
              spread[ways] = logic.and(arrives, question.applyAsInt(ways));
            }
          }
          return spread;
        });
  }

  /** Whether ways can arrive in a situation where the question holds. */
  public boolean can(IntUnaryOperator question) {
    return can(question, logic::isTypical) || can(question, logic::isPossible);
  }

  private boolean can(IntUnaryOperator question, IntPredicate isPossible) {
    for (int offer : LIKELIEST_FIRST) {
      for (int ways = offer; ways != Ways.NONE; ways = (ways - 1) & offer) {
        // The cause is the same for many offers, so testing it alone first saves work.
        int cause = arrives(offer, ways, question);
        if (isPossible.test(cause) && isPossible.test(logic.and(offers.formula(offer), cause))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The situations in which just these ways arrive. */
  public int situations(int ways) {
    int formula = Logic.FALSE;
    for (int offer : LIKELIEST_FIRST) {
      formula = logic.or(formula, logic.and(offers.formula(offer), spread(offer)[ways]));
    }
    return formula;
  }

  /** The most natural situation in which ways arrive and the question holds. */
  public Optional<Witness> example(IntUnaryOperator question) {
    return can(question) ? example(SIMPLEST_FIRST, question) : Optional.empty();
  }

  /** The most natural situation in which ways arrive after an offer of several. */
  public Optional<Witness> exampleAtFork() {
    return example(
        Arrays.copyOfRange(SIMPLEST_FIRST, 4, SIMPLEST_FIRST.length), ways -> Logic.TRUE);
  }

  private Optional<Witness> example(int[] candidates, IntUnaryOperator question) {
    WitnessPicker examples = new WitnessPicker(offers.space());
    for (IntUnaryOperator wish : examples.wishes()) {
      for (int offer : candidates) {
        for (int ways = offer; ways != Ways.NONE; ways = (ways - 1) & offer) {
          int cause = arrives(offer, ways, question);
          int among = wish.applyAsInt(logic.and(cause, offers.formula(offer)));
          if (among != Logic.FALSE) {
            return Optional.of(examples.pick(among, cause, offer, ways));
          }
        }
      }
    }
    return Optional.empty();
  }

  private int arrives(int offer, int ways, IntUnaryOperator question) {
    int asked = offers.formula(offer) == Logic.FALSE ? Logic.FALSE : question.applyAsInt(ways);
    return asked == Logic.FALSE ? asked : logic.and(spread(offer)[ways], asked);
  }

  private int[] spread(int offer) {
    if (spreads[offer] == null) {
      spreads[offer] = work.apply(offer);
    }
    return spreads[offer];
  }
}
