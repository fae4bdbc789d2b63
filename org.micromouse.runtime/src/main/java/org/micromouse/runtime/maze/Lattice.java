package org.micromouse.runtime.maze;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.micromouse.runtime.grid.Layout;

/**
 * The lines of one drawing, cut out of their text: posts and rows of cells in turn, north first.
 */
final class Lattice {
  private static final Pattern PLAIN_GAP = Pattern.compile("[+oO] ++[+oO]");
  private static final String LOST_POSTS = "expected a line of posts here, between two rows";
  private static final int WIDEST_CELL = 10;

  /** One row more than a maze may have, so that the reader sees a drawing that is too high. */
  private static final int MOST_LINES = 2 * Layout.MAX_SIDE + 3;

  /**
   * The drawing's part of a line.
   *
   * @param misfit why there are no signs; empty if there are
   */
  record Strip(MazeLine part, int column, String misfit) {
    Strip(int line, int column, String signs, String misfit) {
      this(MazeLine.of(line, signs), column, misfit);
    }

    int line() {
      return part.number();
    }

    String signs() {
      return part.text();
    }
  }

  private final NorthWall top;
  private final List<MazeLine> lines;
  private final boolean plain;
  private final List<Strip> strips = new ArrayList<>();
  private int next;
  private int column;
  private int step = 1;

  /** Follows the drawing from the line {@code first} on, which is the one below the north wall. */
  Lattice(NorthWall top, List<MazeLine> lines, int first) {
    this.top = top;
    this.lines = lines;
    plain = NorthWall.isPlain(top.line()) && top.side() == '|';
    next = first;
    column = top.from();
    strips.add(new Strip(top.line().part(column, top.length()), column, ""));
    if (isFolded()) {
      unfold();
      return;
    }
    int rowHeight = rowHeight();
    while (next < lines.size() && strips.size() < MOST_LINES && goesOn(rowHeight)) {
      take(true);
      for (int extra = 1; extra < rowHeight && next < lines.size(); extra++) {
        take(true);
        mergeRows();
      }
      if (next < lines.size()) {
        take(false);
      }
    }
    narrow();
    if (top.corner() == ' ') {
      findLostPosts();
    }
  }

  /** Where other lines of posts begin with a space, one that begins with a wall is a row. */
  private void findLostPosts() {
    IntPredicate sided = index -> top.isUpright(strips.get(index).part().at(0));
    int[] inner = IntStream.range(1, strips.size() / 2).map(row -> 2 * row).toArray();
    if (!Arrays.stream(inner).allMatch(sided)) {
      Arrays.stream(inner)
          .filter(sided)
          .forEach(
              index -> strips.set(index, new Strip(strips.get(index).line(), 0, "", LOST_POSTS)));
    }
  }

  NorthWall top() {
    return top;
  }

  boolean isPlain() {
    return plain;
  }

  List<Strip> strips() {
    return strips;
  }

  /** The index of the first line after the drawing. */
  int end() {
    return next;
  }

  /** The column of a strip's sign in its line, from 1. */
  int column(Strip strip, int index) {
    return strip.column() + index * step + 1;
  }

  private void take(boolean row) {
    MazeLine line = lines.get(next);
    Strip above = strips.get(strips.size() - 1);
    if (!row && top.corner() == ' ' && line.number() != above.line() + 1 && isBareRow(line)) {
      strips.add(new Strip(above.line() + 1, column, " ".repeat(top.length()), ""));
      return;
    }
    next++;
    if (!row
        && plain
        && line.first() == '|'
        && line.hasOnly(" |.:SGsg")
        && next < lines.size()
        && NorthWall.isPlain(lines.get(next))) {
      strips.add(new Strip(line.number(), 0, "", LOST_POSTS));
      return;
    }
    boolean whole = line.length() == top.length() && (plain || top.line().length() == top.length());
    int found =
        whole ? line.start() : row ? top.findRow(line, column) : top.findPosts(line, column);
    if (found == NorthWall.NOWHERE) {
      strips.add(new Strip(line.number(), 0, "", top.misfit(line, row)));
    } else {
      column = found;
      strips.add(new Strip(line.part(found, top.length()), found, ""));
    }
  }

  /** Wide cells may be several lines high, which shows where every post is drawn. */
  private int rowHeight() {
    int first = postsFrom(next);
    boolean tall =
        first > next + 1 && first < next + WIDEST_CELL && Signs.isPlainPost(top.corner());
    return tall && postsFrom(first + 1) - first == first - next + 1 ? first - next : 1;
  }

  private int postsFrom(int index) {
    int end = index;
    while (end < Math.min(lines.size(), index + WIDEST_CELL)
        && lines.get(end).first() == '|'
        && lines.get(end).text().indexOf(top.corner()) < 0) {
      end++;
    }
    return end;
  }

  /** Lays the last two lines, which belong to one row, over each other. */
  private void mergeRows() {
    Strip lower = strips.remove(strips.size() - 1);
    Strip upper = strips.remove(strips.size() - 1);
    if (!upper.misfit().isEmpty() || !lower.misfit().isEmpty()) {
      strips.add(upper.misfit().isEmpty() ? lower : upper);
      return;
    }
    char[] signs = upper.signs().toCharArray();
    String misfit = "";
    for (int i = 0; i < signs.length; i++) {
      char below = lower.part().at(i);
      if (top.isUpright(signs[i]) != top.isUpright(below)) {
        misfit = "this line has other walls than the one above it, in the same row";
      }
      signs[i] = signs[i] == ' ' || Signs.isIn("SG", below) ? below : signs[i];
    }
    strips.add(new Strip(lower.line(), lower.column(), new String(signs), misfit));
  }

  /** Where posts are not drawn, a line of them without walls is blank, and two rows meet. */
  private boolean isBareRow(MazeLine line) {
    return top.findRow(line, column) != NorthWall.NOWHERE && line.text().indexOf(top.across()) < 0;
  }

  /** Whether the next line is a row, even a damaged one, and not a note or another drawing. */
  private boolean goesOn(int rowHeight) {
    MazeLine line = lines.get(next);
    MazeLine below = lines.get(Math.min(next + rowHeight, lines.size() - 1));
    if (plain
        && line.first() == '|'
        && Signs.isPlainPost(below.first())
        && ((below.length() == top.length() && line.length() == top.length())
            || below.hasOnly("+o-. \t"))) {
      return true;
    }
    String posts = postsAt(next);
    if (!posts.isEmpty() && top.isSolid(posts)) {
      return false;
    }
    String above = strips.get(strips.size() - 1).signs();
    boolean open = !isClosed(above) && !above.isEmpty();
    boolean sided = top.isUpright(line.first()) || top.findRow(line, column) != NorthWall.NOWHERE;
    if (sided && (strips.size() == 1 || open || line.hasOnly(top.rowSigns()))) {
      return true;
    }
    String after = postsAt(next + rowHeight);
    if (!after.isEmpty()
        && !(plain && after.startsWith("|"))
        && (sided || top.isUpright(line.last()) || open || !isClosed(after))) {
      return true;
    }
    return plain && NorthWall.isPlain(line) && !posts.isEmpty() && !isClosed(posts);
  }

  private boolean isClosed(String posts) {
    return plain ? !PLAIN_GAP.matcher(posts).find() : posts.isEmpty() || top.isSolid(posts);
  }

  /** The signs of the line with this index, if it could be a line of posts. */
  private String postsAt(int index) {
    int found = index < lines.size() ? top.findPosts(lines.get(index), column) : NorthWall.NOWHERE;
    String signs = found == NorthWall.NOWHERE ? "" : lines.get(index).cut(found, top.length());
    return !signs.isBlank() && top.looksLikePosts(signs) ? signs : "";
  }

  /** Underscores can draw a row and the walls to its south in one line. */
  private boolean isFolded() {
    if (top.across() != '_') {
      return false;
    }
    int[] underscores = new int[2];
    int rows = 0;
    while (rows < MOST_LINES
        && next + rows < lines.size()
        && top.findRow(lines.get(next + rows), column) != NorthWall.NOWHERE) {
      underscores[rows % 2] += Signs.count(lines.get(next + rows).text(), '_');
      rows++;
    }
    return rows > 1 && (8 * underscores[0] > underscores[1] || top.north().startsWith("_ _", 1));
  }

  /** Wide cells may be several lines high, and then only their last line has underscores. */
  private int foldedRowHeight() {
    int height = 0;
    for (int row = 0;
        row < MOST_LINES * WIDEST_CELL
            && next + row < lines.size()
            && top.findRow(lines.get(next + row), column) != NorthWall.NOWHERE;
        row++) {
      if (lines.get(next + row).text().contains("_")) {
        height = BigInteger.valueOf(height).gcd(BigInteger.valueOf(row + 1L)).intValue();
      }
    }
    return top.north().contains("___") ? Math.max(1, height) : 1;
  }

  private void unfold() {
    int rowHeight = foldedRowHeight();
    while (next < lines.size()
        && strips.size() < MOST_LINES
        && lines.get(next).text().indexOf(top.side()) >= 0) {
      Strip south = takeFolded();
      for (int extra = 1; extra < rowHeight && next < lines.size(); extra++) {
        south = takeFolded();
        mergeRows();
      }
      strips.add(south);
    }
  }

  /** Takes a line as a row, and returns its underscores as a line of posts. */
  private Strip takeFolded() {
    take(true);
    Strip both = strips.remove(strips.size() - 1);
    strips.add(
        new Strip(both.line(), both.column(), both.signs().replace('_', ' '), both.misfit()));
    return new Strip(
        both.line(), both.column(), both.signs().replaceAll("\\p{Alnum}", " "), both.misfit());
  }

  /** Blocks are often printed twice or with a space after them, so that the maze looks square. */
  private void narrow() {
    if (strips.size() < 2 || top.side() != top.across()) {
      return;
    }
    String twice = String.valueOf(top.side()).repeat(2);
    boolean spaced = NorthWall.SPACED.matcher(top.north()).matches();
    if (spaced || (top.length() % 2 == 0 && strips.get(1).signs().startsWith(twice))) {
      step = 2;
      strips.replaceAll(
          it -> new Strip(it.line(), it.column(), everyOther(it.signs()), it.misfit()));
    }
  }

  private static String everyOther(String signs) {
    StringBuilder narrow = new StringBuilder();
    for (int i = 0; i < signs.length(); i += 2) {
      narrow.append(signs.charAt(signs.charAt(i) == ' ' && i + 1 < signs.length() ? i + 1 : i));
    }
    return narrow.toString();
  }

  /**
   * The distance between posts: that of the north wall's, or else the widest that the walls keep.
   */
  int pitch() {
    String north = strips.get(0).signs();
    int drawn = plain ? NorthWall.plainPitch(top.line()) : 0;
    int post = drawn;
    while (post > 0 && post < north.length() && Signs.isPlainPost(north.charAt(post))) {
      post += drawn;
    }
    if (post >= north.length() || (plain && (north.contains(" ") || north.length() % 2 == 0))) {
      return drawn;
    }
    for (int pitch = WIDEST_CELL; pitch > 2; pitch--) {
      if ((north.length() - 1) % pitch == 0 && isKept(pitch)) {
        return pitch;
      }
    }
    return 2;
  }

  /** A few strays do not count, so that damage is reported and does not halve the cells. */
  private boolean isKept(int pitch) {
    int kept = 0;
    int stray = 0;
    for (int index = 0; index < strips.size(); index++) {
      String signs = strips.get(index).signs();
      for (int i = 1; i < signs.length() - 1; i++) {
        char sign = signs.charAt(i);
        boolean changes = index % 2 == 1 ? top.isUpright(sign) : isBreak(sign, signs.charAt(i - 1));
        boolean atPost = i % pitch == 0 || (index % 2 == 0 && i % pitch == 1);
        kept += changes && atPost ? 1 : 0;
        stray += changes && !atPost ? 1 : 0;
      }
    }
    return stray == 0 || stray * 4 <= kept;
  }

  private boolean isBreak(char sign, char before) {
    return (sign == top.across()) != (before == top.across());
  }
}
