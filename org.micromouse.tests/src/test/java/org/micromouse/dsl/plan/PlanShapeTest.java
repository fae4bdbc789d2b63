package org.micromouse.dsl.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.testing.Programs;
import org.micromouse.testing.RandomStrategies;

/** What nodes say about themselves agrees with what their records hold. */
class PlanShapeTest {
  private static final List<String> PROGRAMS =
      Stream.concat(
              LongStream.range(0, 120)
                  .mapToObj(
                      seed ->
                          seed % 2 == 0
                              ? RandomStrategies.program(seed)
                              : new RandomStrategies(seed).withQuickestRoutes().program()),
              // Random strategies leave this out, as C has no forecasts.
              Stream.of("strategy S { search by lowest forecast(9) until any }"))
          .toList();
  private static final List<Node> NODES =
      PROGRAMS.stream()
          .map(Programs::plan)
          .flatMap(
              plan -> new Usage(plan, plan.strategies().get(0).actions()).all(Node.class).stream())
          .toList();

  @Test
  void randomStrategiesUseEveryKindOfNodeAndEveryWord() {
    var seen =
        NODES.stream()
            .map(node -> node instanceof Enum<?> ? node : node.getClass())
            .collect(Collectors.<Object>toSet());
    var words = Set.copyOf(Splitter.onPattern("\\W+").splitToList(String.join(" ", PROGRAMS)));

    assertThat(
            kinds(Node.class)
                .filter(
                    kind ->
                        !(kind instanceof Class<?> type
                            && Expectation.class.isAssignableFrom(type))))
        .isSubsetOf(seen);
    assertThat(Arrays.stream(Builtin.values()).map(Builtin::word)).isSubsetOf(words);
  }

  @Test
  void theChildrenAreTheNodesThatARecordHolds() throws ReflectiveOperationException {
    for (var node : NODES) {
      var held = new ArrayList<Node>();
      addComponents(node, held);
      assertThat(node.children()).containsExactlyInAnyOrderElementsOf(held);
    }
  }

  @Test
  void aNodeThatHoldsAnIdIsAReferenceAndOneThatHoldsNumbersIsArithmetic() {
    for (var node : NODES) {
      boolean holdsId =
          node instanceof Record
              && Arrays.stream(node.getClass().getRecordComponents())
                  .anyMatch(part -> part.getName().endsWith("Id"));
      assertThat(node instanceof Reference).as("%s", node).isEqualTo(holdsId);
      assertThat(node instanceof Num.Arithmetic)
          .as("%s", node)
          .isEqualTo(node instanceof Num && !node.children(Num.class).isEmpty());
    }
  }

  @Test
  void aRepeatAndItsEndAreEachOthersPartners() {
    var actions =
        Programs.plan(
                """
                strategy S {
                  repeat 2 times { go to start  repeat until explored { go to goal } }
                  sprint to goal
                }
                """)
            .strategies()
            .get(0)
            .actions();
    var program = Instruction.of(actions);

    assertThat(program)
        .extracting(each -> each.line().number())
        .containsExactly(1, 2, 3, 4, 3, 1, 5);
    assertThat(program).extracting(Instruction::partner).containsExactly(5, 1, 4, 3, 2, 0, 6);
  }

  /** Each record, and each constant of an enum. */
  private static Stream<Object> kinds(Class<?> type) {
    if (type.isEnum()) {
      return Arrays.<Object>stream(type.getEnumConstants());
    }
    return type.isSealed()
        ? Arrays.stream(type.getPermittedSubclasses()).flatMap(PlanShapeTest::kinds)
        : Stream.of(type);
  }

  private static void addComponents(Object value, List<Node> nodes)
      throws ReflectiveOperationException {
    if (value instanceof Record) {
      for (var component : value.getClass().getRecordComponents()) {
        add(component.getAccessor().invoke(value), nodes);
      }
    }
  }

  private static void add(Object value, List<Node> nodes) throws ReflectiveOperationException {
    if (value instanceof Node node) {
      nodes.add(node);
    } else if (value instanceof Optional<?> optional) {
      add(optional.stream().toList(), nodes);
    } else if (value instanceof List<?> list) {
      for (var item : list) {
        add(item, nodes);
      }
    } else {
      addComponents(value, nodes);
    }
  }
}
