package org.micromouse.dsl.ui.editor;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.swt.graphics.Image;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.text.Outline;
import org.micromouse.dsl.ide.text.Style;

/** The outline's entries. A node is a place in the tree, so it stays expanded through edits. */
final class OutlineTree implements ITreeContentProvider {
  private record Node(@Nullable Node parent, int index) {}

  static final Object ROOT = new Node(null, 0);

  private List<Outline> entries = List.of();

  /** Returns whether the new entries look different. */
  boolean replace(List<Outline> next) {
    boolean differs = !lookAlike(entries, next);
    entries = next;
    return differs;
  }

  Outline entry(Object element) {
    Node node = (Node) element;
    return childrenOf(Objects.requireNonNull(node.parent)).get(node.index);
  }

  String label(Object node) {
    return entry(node).label();
  }

  Image icon(Object node) {
    return iconOf(entry(node));
  }

  static Image iconOf(Outline entry) {
    Outline.Kind kind = entry.kind();
    return EditorTheme.icon(
        switch (kind) {
          case CONST, LET -> Style.CONSTANT.word();
          case CONTEST -> Style.ROBOT.word();
          default -> kind.word();
        });
  }

  /** The innermost node that is in sight and holds an offset, if there is one. */
  List<Object> at(int offset, Predicate<Object> isExpanded) {
    Object found = ROOT;
    for (Object[] level = getChildren(found); level.length > 0; ) {
      Optional<Object> inner =
          Arrays.stream(level).filter(node -> entry(node).whole().touches(offset)).findFirst();
      found = inner.orElse(found);
      level = inner.filter(isExpanded).map(this::getChildren).orElse(new Object[0]);
    }
    return found.equals(ROOT) ? List.of() : List.of(found);
  }

  @Override
  public Object[] getElements(Object root) {
    return getChildren(root);
  }

  @Override
  public Object[] getChildren(Object parent) {
    return IntStream.range(0, childrenOf((Node) parent).size())
        .mapToObj(index -> new Node((Node) parent, index))
        .toArray();
  }

  @Override
  public @Nullable Object getParent(Object node) {
    return ((Node) node).parent;
  }

  @Override
  public boolean hasChildren(Object node) {
    return !childrenOf((Node) node).isEmpty();
  }

  /** Gives nothing for a node that an edit has removed. */
  private List<Outline> childrenOf(Node node) {
    if (node.parent == null) {
      return entries;
    }
    List<Outline> siblings = childrenOf(node.parent);
    return node.index < siblings.size() ? siblings.get(node.index).children() : List.of();
  }

  private static boolean lookAlike(List<Outline> these, List<Outline> those) {
    return these.size() == those.size()
        && IntStream.range(0, these.size())
            .allMatch(
                index ->
                    these.get(index).label().equals(those.get(index).label())
                        && these.get(index).kind() == those.get(index).kind()
                        && lookAlike(these.get(index).children(), those.get(index).children()));
  }
}
