package org.micromouse.dsl.generator.java;

import java.util.List;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Node;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Watch;

/** The methods with which a traced build reports its {@link Watch}es whenever a rule is asked. */
final class JavaWatches {
  /** No name of the user's has a dollar sign. */
  static final String CALL = "watch$(ways);";

  private static final String OF_MOUSE = "tracer.watched(%s, Ways.NONE, %s);";
  private static final String OF_WAYS =
      "for (int way = Ways.FRONT; way <= ways; way <<= 1) if ((ways & way) != 0) tracer.watched(%s, way, %s);";

  private JavaWatches() {}

  /** Each has a method of its own, as together they might not fit one. */
  static String methods(List<Watch> watches, JavaValues values, JavaConditions conditions) {
    StringBuilder calls = new StringBuilder();
    StringBuilder methods = new StringBuilder();
    for (int i = 0; i < watches.size(); i++) {
      Node value = watches.get(i).value();
      String code =
          value instanceof Cond condition
              ? truth(condition, conditions) + " ? 1 : 0"
              : values.number((Num) value).toString();
      calls.append("watch$%s(ways); ".formatted(i));
      methods.append(
          "private void watch$%s(int ways) { %s }\n"
              .formatted(i, (value.isPerWay() ? OF_WAYS : OF_MOUSE).formatted(i, code)));
    }
    return "private void watch$(int ways) { " + calls + "}\n" + methods;
  }

  private static String truth(Cond condition, JavaConditions conditions) {
    return condition.isPerWay()
        ? "((" + conditions.sides(condition) + ") & way) != 0"
        : "(" + conditions.test(condition) + ")";
  }
}
