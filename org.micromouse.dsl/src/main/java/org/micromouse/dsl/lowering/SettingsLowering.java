package org.micromouse.dsl.lowering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.Spelling;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.ModelPackage;
import org.micromouse.dsl.model.NamedNumber;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.Namespace;
import org.micromouse.runtime.motion.Quantity;

/**
 * What robots and contests share: a list of named numbers, some of which may come from another
 * declaration by {@code like}.
 *
 * @param <Q> the settings
 * @param <P> what the plan holds for a declaration
 */
abstract class SettingsLowering<Q extends Quantity, P> {
  private final SymbolTable symbols;
  private final Reporter reporter;
  private final Namespace namespace;
  private final Code code;
  private final Map<String, Q> byWord = new LinkedHashMap<>();

  SettingsLowering(SymbolTable symbols, Namespace namespace, Code code, Q[] settings) {
    this.symbols = symbols;
    this.reporter = symbols.reporter;
    this.namespace = namespace;
    this.code = code;
    for (Q setting : settings) {
      byWord.put(setting.word(), setting);
    }
  }

  /** What has been lowered for a declaration; for none or a faulty one, a blank. */
  abstract P of(@Nullable Declaration declaration);

  /** Two of the library's declarations, the default first. */
  abstract List<String> usualNames();

  abstract String adviceOnUnits();

  /** Those that the file can name. */
  final Map<String, P> visible() {
    Map<String, P> all = new LinkedHashMap<>();
    symbols.scope.visible(namespace).forEach((name, declaration) -> all.put(name, of(declaration)));
    return Collections.unmodifiableMap(all);
  }

  final P orDefault(@Nullable Declaration named) {
    return of(
        named != null ? named : symbols.scope.find(namespace, usualNames().get(0)).orElseThrow());
  }

  static int blank(Quantity setting) {
    return setting.isOptional() ? 0 : setting.least();
  }

  /** The value of each setting: the declaration's own, else the inherited one. */
  final ToIntFunction<Q> values(
      Declaration declaration, List<NamedNumber> written, boolean hasBase, ToIntFunction<Q> base) {
    Map<Q, List<NamedNumber>> lines = new HashMap<>();
    boolean allKnown = true;
    for (NamedNumber line : written) {
      Q setting = byWord.get(line.getName());
      if (setting == null) {
        allKnown = false;
        unknown(line);
      } else {
        lines.computeIfAbsent(setting, first -> new ArrayList<>()).add(line);
      }
    }
    if (!hasBase && allKnown) {
      requireAll(declaration, lines.keySet());
    }
    return setting ->
        GivenOnce.of(
                lines.getOrDefault(setting, List.of()),
                NamedNumber.class,
                "setting `" + setting.word() + "`",
                reporter)
            .map(line -> value(setting, line))
            .orElse(base.applyAsInt(setting));
  }

  private int value(Q setting, NamedNumber line) {
    int value = NumberLowering.plain(symbols, line.getValue()).orElse(setting.least());
    if (setting.allows(value)) {
      return value;
    }
    reporter.report(
        code,
        line.getValue(),
        "`" + setting.word() + "` must be from " + setting.range() + ", not " + value,
        setting.unit().contains("mm") || setting.unit().equals("s") ? adviceOnUnits() : "");
    return setting.least();
  }

  private void unknown(NamedNumber line) {
    Origin name = Origins.of(line, ModelPackage.Literals.NAMED_NUMBER__NAME);
    Optional<String> meant = Spelling.nearest(line.getName(), byWord.keySet());
    reporter.report(
        Code.UNKNOWN_NAME,
        name,
        "a "
            + namespace.word()
            + " has no `"
            + line.getName()
            + "`"
            + meant.map(Spelling::didYouMean).orElse(""),
        meant.isPresent() ? "" : "its settings are " + quoted(List.copyOf(byWord.keySet())),
        meant.stream().map(word -> Fixes.replace(name, word)).toArray(Fix[]::new));
  }

  private void requireAll(Declaration declaration, Set<Q> given) {
    List<String> missing =
        byWord.values().stream()
            .filter(setting -> !setting.isOptional() && !given.contains(setting))
            .map(Quantity::word)
            .toList();
    if (!missing.isEmpty()) {
      Origin name = Origins.nameOf(declaration);
      String like =
          "like " + usualNames().get(declaration.getName().equals(usualNames().get(0)) ? 1 : 0);
      reporter.report(
          code,
          name,
          "the " + namespace.word() + " `" + declaration.getName() + "` has no " + quoted(missing),
          "add what is missing, or take it from another "
              + namespace.word()
              + " with `"
              + like
              + "`",
          new Fix("Add `" + like + "`", List.of(new Edit(name.end(), 0, " " + like))));
    }
  }

  private static String quoted(List<String> words) {
    return "`" + String.join("`, `", words) + "`";
  }
}
