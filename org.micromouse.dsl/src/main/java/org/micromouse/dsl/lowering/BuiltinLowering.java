package org.micromouse.dsl.lowering;

import java.util.List;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Node;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Numbers;

/** What each built-in word is in the plan. The caller has checked its type, place and arguments. */
final class BuiltinLowering {
  private final SymbolTable symbols;
  private final Context context;
  private final NumberLowering numbers;

  BuiltinLowering(SymbolTable symbols, Context context) {
    this(symbols, context, new NumberLowering(symbols, context));
  }

  /** A function's arguments go through {@code numbers}, which notes what they read. */
  BuiltinLowering(SymbolTable symbols, Context context, NumberLowering numbers) {
    this.symbols = symbols;
    this.context = context;
    this.numbers = numbers;
  }

  Node lower(NameExpression name) {
    Builtin word = Builtin.of(name).orElseThrow();
    List<Expression> arguments = name.getArguments();
    return switch (word) {
      case FRONT, RIGHT, LEFT, BACK -> new Cond.Side(Direction.valueOf(word.name()));
      case NORTH, EAST, SOUTH, WEST -> new Cond.Toward(Heading.valueOf(word.name()));
      case SOUTHWEST, SOUTHEAST, NORTHWEST, NORTHEAST, HEADING, QUADRANT ->
          throw new IllegalArgumentException(word + " is lowered by SplitAxis");
      case ANY -> new Cond.Always();
      case VISITED -> new Cond.Not(new Cond.In(Cells.Kept.UNVISITED, context.place()));
      case EXPLORED -> Cond.Fact.EXPLORED;
      case PROVED -> Cond.Fact.PROVED;
      case QUICKEST_PROVED -> Cond.Fact.QUICKEST_PROVED;
      case GOAL -> Cells.Kept.GOAL;
      case START -> Cells.Kept.START;
      case UNVISITED -> Cells.Kept.UNVISITED;
      case UNDECIDED -> Cells.Kept.UNDECIDED;
      case QUICKEST_UNDECIDED -> Cells.Kept.QUICKEST_UNDECIDED;
      case WIDTH -> Num.Reading.WIDTH;
      case HEIGHT -> Num.Reading.HEIGHT;
      case GOAL_X -> Num.Reading.GOAL_X;
      case GOAL_Y -> Num.Reading.GOAL_Y;
      case X -> Num.Reading.X;
      case Y -> Num.Reading.Y;
      case NEXT_X -> Num.Reading.NEXT_X;
      case NEXT_Y -> Num.Reading.NEXT_Y;
      case MOVES -> Num.Reading.MOVES;
      case PHASE_MOVES -> Num.Reading.PHASE_MOVES;
      case TURN_SUM -> Num.Reading.TURN_SUM;
      case SECONDS -> Num.Reading.SECONDS;
      case SECONDS_LEFT -> Num.Reading.SECONDS_LEFT;
      case RUNS_LEFT -> Num.Reading.RUNS_LEFT;
      case CRASHES -> Num.Reading.CRASHES;
      case SWITCH -> new ConditionLowering(symbols, context).isSwitchOn(arguments.get(0));
      case WAYS -> Num.Reading.WAYS;
      case TURN -> Num.Reading.TURN;
      case DRIVEN -> Num.Reading.DRIVEN;
      case VISITS -> new Num.Visits(context.place());
      case UNREACHABLE -> new Num.Literal(Numbers.UNREACHABLE);
      case MANHATTAN ->
          new Num.Manhattan(new CellsLowering(symbols).fixed(arguments.get(0)), context.place());
      case FORECAST -> numbers.forecast(name);
      case MIN -> numbers.binary(Num.Operator.MIN, arguments.get(0), arguments.get(1), name);
      case MAX -> numbers.binary(Num.Operator.MAX, arguments.get(0), arguments.get(1), name);
      case ABS ->
          new Num.Unary(Num.Function.ABS, numbers.lower(arguments.get(0)), Origins.of(name));
      case OFFERS -> new ConditionLowering(symbols, context).offers(name);
      case HERE ->
          symbols.typeOf(name) == Type.NUMBER
              ? new NumberLowering(symbols, context.here()).lower(arguments.get(0))
              : new ConditionLowering(symbols, context.here()).lower(arguments.get(0));
    };
  }
}
