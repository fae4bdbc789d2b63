package org.micromouse.dsl.names;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.BuiltinDeclaration;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.Element;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.model.ParameterDeclaration;
import org.micromouse.dsl.scoping.MouseScopeProvider;
import org.micromouse.dsl.scoping.Namespace;

/**
 * Follows the names that a file uses into its imports and the library, and reports those that are
 * unknown or go in a circle. It keeps its own stack, since chains of rules can be long.
 */
public final class Dependencies {
  private final Reporter reporter;
  private final NameCheck names;
  private final Set<Element> ordered = new LinkedHashSet<>();
  private final Set<Declaration> used = new HashSet<>();
  private final Deque<Visit> path = new ArrayDeque<>();
  private final Set<Element> onPath = new HashSet<>();

  private record Visit(Element element, Iterator<NameUse> uses) {}

  public Dependencies(MouseFile file, MouseScopeProvider scopes, Reporter reporter) {
    this.reporter = reporter;
    this.names = new NameCheck(scopes, reporter);
    // Every robot and contest in sight comes first: one is the default, and a command may name any.
    List<Element> roots = new ArrayList<>(scopes.fileScope(file).visible(Namespace.ROBOT).values());
    roots.addAll(scopes.fileScope(file).visible(Namespace.CONTEST).values());
    roots.addAll(file.getElements());
    for (Element element : roots) {
      enter(element);
      while (!path.isEmpty()) {
        advance(path.getLast());
      }
    }
  }

  /** The file's elements and all that they use, each after what it uses unless in a circle. */
  public List<Element> inOrder() {
    return List.copyOf(ordered);
  }

  public boolean isUsed(Declaration declaration) {
    return used.contains(declaration);
  }

  private void enter(Element element) {
    if (!ordered.contains(element)
        && !(element instanceof BuiltinDeclaration || element instanceof ParameterDeclaration)) {
      path.addLast(new Visit(element, NameUse.within(element).iterator()));
      onPath.add(element);
    }
  }

  private void advance(Visit visit) {
    if (!visit.uses().hasNext()) {
      path.removeLast();
      onPath.remove(visit.element());
      ordered.add(visit.element());
      return;
    }
    NameUse use = visit.uses().next();
    names.check(use);
    use.target().ifPresent(target -> follow(use, target));
  }

  private void follow(NameUse use, Declaration target) {
    used.add(target);
    if (!onPath.contains(target)) {
      enter(target);
    } else if (!reporter.isFull()) {
      List<String> circle =
          path.stream()
              .map(Visit::element)
              .dropWhile(element -> !element.equals(target))
              .map(element -> ((Declaration) element).getName())
              .toList();
      reporter.report(
          Code.CYCLE,
          use.origin(),
          "the "
              + Namespace.noun(target)
              + " `"
              + target.getName()
              + "` is made from itself: "
              + circle(circle),
          "take one of these uses out, or give the new "
              + Namespace.noun(target)
              + " a name of its own");
    }
  }

  /** Such as "a -> b -> a"; the middle of a long circle is left out. */
  public static String circle(List<String> members) {
    List<String> shown = new ArrayList<>(members);
    if (shown.size() > 8) {
      shown.subList(4, shown.size() - 2).clear();
      shown.add(4, "...");
    }
    shown.add(members.get(0));
    return String.join(" -> ", shown);
  }
}
