package org.micromouse.dsl.generator.java;

import static org.micromouse.dsl.generator.java.JavaCode.atom;
import static org.micromouse.dsl.generator.java.JavaCode.infix;
import static org.micromouse.dsl.generator.java.JavaCode.joined;
import static org.micromouse.dsl.generator.java.JavaCode.prefix;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.generator.java.JavaCode.Binding;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;

/** Conditions: as a boolean, or as the set of sides on which they hold. */
final class JavaConditions {
  private static final String WAY_BY_WAY =
      """
      private int %s(int ways) {
        int met = Ways.NONE;
        for (int way = Ways.FRONT; way <= ways; way <<= 1) {
          if ((ways & way) != 0 && %s) {
            met |= way;
          }
        }
        return met;
      }
      """;

  private final JavaNames names;
  private final JavaValues values;
  private final AsBoolean asBoolean = new AsBoolean();
  private final AsSides asSides = new AsSides();
  private final List<String> helpers = new ArrayList<>();

  JavaConditions(JavaNames names, JavaValues values) {
    this.names = names;
    this.values = values;
  }

  /** The methods that the conditions printed so far call. */
  List<String> helpers() {
    return helpers;
  }

  JavaCode test(Cond condition) {
    return condition.accept(asBoolean);
  }

  /** The sides on which a condition holds. It may include sides that are not among {@code ways}. */
  JavaCode sides(Cond condition) {
    return condition.isPerWay() || condition instanceof Cond.Always
        ? condition.accept(asSides)
        : allOrNone(condition);
  }

  /** Those of {@code ways} that meet a condition. */
  JavaCode meeting(Cond condition) {
    return condition instanceof Cond.Always
        ? atom("ways")
        : joined("&", List.of(atom("ways"), sides(condition)));
  }

  /** The two sides of the equality that a table's title stands for. */
  Equality equality(Cond title) {
    if (title instanceof Cond.HeadingIs is) {
      return new Equality("mouse.heading()", "Heading", is.heading().name());
    }
    Cond.QuadrantIs is = (Cond.QuadrantIs) title;
    String subject =
        is.around()
            .map(cells -> "mouse.quadrantAround(" + values.cells(cells) + ")")
            .orElse("mouse.quadrant()");
    return new Equality(subject, "Quadrant", is.quadrant().name());
  }

  /**
   * Whether a condition is known to take only a few instructions and to change nothing, so that it
   * may be worked out before it is needed. A forecast, for one, must not be.
   */
  static boolean isCheap(Cond condition) {
    if (condition instanceof Cond.And
        || condition instanceof Cond.Or
        || condition instanceof Cond.Not) {
      return condition.children(Cond.class).stream().allMatch(JavaConditions::isCheap);
    } else if (condition instanceof Cond.In in) {
      return in.cells().isFixed() || in.cells() == Cells.Kept.UNVISITED;
    }
    return condition instanceof Cond.Always
        || condition instanceof Cond.Side
        || condition instanceof Cond.Toward;
  }

  private JavaCode allOrNone(Cond condition) {
    return atom("(" + test(condition) + " ? Ways.ANY : Ways.NONE)");
  }

  /** An expression, and a constant of an enum to compare it with. */
  record Equality(String subject, String type, String constant) {
    JavaCode code() {
      return infix(atom(subject), "==", atom(type + "." + constant), Binding.COMPARISON);
    }
  }

  private final class AsBoolean implements Cond.Visitor<JavaCode> {
    @Override
    public JavaCode visitAlways(Cond.Always always) {
      return atom("true");
    }

    @Override
    public JavaCode visitSide(Cond.Side side) {
      throw needsWay(side);
    }

    @Override
    public JavaCode visitToward(Cond.Toward toward) {
      throw needsWay(toward);
    }

    @Override
    public JavaCode visitHeadingIs(Cond.HeadingIs is) {
      return equality(is).code();
    }

    @Override
    public JavaCode visitQuadrantIs(Cond.QuadrantIs is) {
      return equality(is).code();
    }

    @Override
    public JavaCode visitIn(Cond.In in) {
      return switch (in.place()) {
        case HERE -> atom("mouse.isAt(" + values.cells(in.cells()) + ")");
        case BEYOND -> throw needsWay(in);
      };
    }

    @Override
    public JavaCode visitCompare(Cond.Compare compare) {
      return infix(
          values.number(compare.left()),
          compare.relation().symbol(),
          values.number(compare.right()),
          Binding.COMPARISON);
    }

    @Override
    public JavaCode visitAnd(Cond.And and) {
      return joined("&&", and.operands().stream().map(JavaConditions.this::test).toList());
    }

    @Override
    public JavaCode visitOr(Cond.Or or) {
      return joined("||", or.operands().stream().map(JavaConditions.this::test).toList());
    }

    @Override
    public JavaCode visitNot(Cond.Not not) {
      return prefix("!", test(not.operand()));
    }

    @Override
    public JavaCode visitOffers(Cond.Offers offers) {
      return infix(meeting(offers.operand()), "!=", atom("Ways.NONE"), Binding.COMPARISON);
    }

    @Override
    public JavaCode visitSwitch(Cond.Switch on) {
      return atom("mouse.isSwitchOn(" + on.number() + ")");
    }

    @Override
    public JavaCode visitFact(Cond.Fact fact) {
      return atom(
          switch (fact) {
            case EXPLORED -> "mouse.isExplored()";
            case PROVED -> "proof.holds()";
            case QUICKEST_PROVED -> "quickest.isProved()";
          });
    }

    private IllegalArgumentException needsWay(Cond condition) {
      return new IllegalArgumentException(condition + " is printed as a set of sides");
    }
  }

  private final class AsSides implements Cond.Visitor<JavaCode> {
    @Override
    public JavaCode visitAlways(Cond.Always always) {
      return atom("Ways.ANY");
    }

    @Override
    public JavaCode visitSide(Cond.Side side) {
      return atom("Ways." + side.direction().name());
    }

    @Override
    public JavaCode visitToward(Cond.Toward toward) {
      return atom("mouse.toward(Heading." + toward.heading().name() + ")");
    }

    @Override
    public JavaCode visitHeadingIs(Cond.HeadingIs is) {
      return allOrNone(is);
    }

    @Override
    public JavaCode visitQuadrantIs(Cond.QuadrantIs is) {
      return allOrNone(is);
    }

    @Override
    public JavaCode visitIn(Cond.In in) {
      return atom("mouse.waysInto(" + values.cells(in.cells()) + ")");
    }

    @Override
    public JavaCode visitCompare(Cond.Compare compare) {
      String name = names.newMethod("waysMeeting" + (helpers.size() + 1));
      helpers.add(WAY_BY_WAY.formatted(name, test(compare)));
      return atom(name + "(ways)");
    }

    @Override
    public JavaCode visitAnd(Cond.And and) {
      return joined("&", and.operands().stream().map(JavaConditions.this::sides).toList());
    }

    @Override
    public JavaCode visitOr(Cond.Or or) {
      return joined("|", or.operands().stream().map(JavaConditions.this::sides).toList());
    }

    @Override
    public JavaCode visitNot(Cond.Not not) {
      return prefix("~", sides(not.operand()));
    }

    @Override
    public JavaCode visitOffers(Cond.Offers offers) {
      return allOrNone(offers);
    }

    @Override
    public JavaCode visitSwitch(Cond.Switch on) {
      return allOrNone(on);
    }

    @Override
    public JavaCode visitFact(Cond.Fact fact) {
      return allOrNone(fact);
    }
  }
}
