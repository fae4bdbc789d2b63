package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The north wall of a drawing. It gives the drawing's signs and the length of its lines, and so
 * finds the drawing in each line, whatever quotes, comment signs or labels surround it.
 *
 * @param from the column of the north-west corner
 * @param across the sign of the north wall
 * @param side the sign of the west and east walls
 * @param floor a sign that may be drawn for nothing
 */
record NorthWall(MazeLine line, int from, int length, char across, char side, char floor) {
  static final int NOWHERE = Integer.MIN_VALUE;

  /** Signs with a space after each. */
  static final Pattern SPACED = Pattern.compile("(?:\\S )++\\S");

  private static final int WIDEST_PLAIN_CELL = 4;
  private static final int SHORTEST = 5;
  private static final int LONGEST = 1000;

  /** A line of nothing but the usual posts and walls, which is surely meant as a drawing. */
  static boolean isPlain(MazeLine line) {
    return Signs.isPlainPost(line.first()) && plainPitch(line) > 1 && line.hasOnly("-+ oO.");
  }

  /** The distance from the line's first post to its second; 0 if that is far. */
  static int plainPitch(MazeLine line) {
    for (int i = 1; i <= WIDEST_PLAIN_CELL; i++) {
      if (Signs.isPlainPost(line.at(line.start() + i))) {
        return i;
      }
    }
    return 0;
  }

  static NorthWall plain(MazeLine line) {
    return new NorthWall(line, line.start(), line.length(), '-', '|', ' ');
  }

  /** The ways in which a line may be a north wall, given the line below it. */
  static List<NorthWall> guesses(MazeLine line, MazeLine below) {
    char across = line.length() > LONGEST ? ' ' : wallSign(line);
    if (across == ' ' || isPlain(below)) {
      return List.of();
    }
    Set<NorthWall> tops = new LinkedHashSet<>();
    int[] widest = {line.text().indexOf(across), line.text().lastIndexOf(across)};
    for (int[] ends : List.of(longestStretch(line, across), widest, inside(line, below, widest))) {
      for (int corner = 0; corner <= 1; corner++) {
        int from = ends[0] - corner;
        int length = ends[1] + corner + 1 - from;
        boolean walled =
            length >= SHORTEST && Signs.count(line.cut(from, length), across) * 5 >= length * 2;
        if (walled && !Signs.isQuote(line.at(from)) && standsAlone(line, from, length, across)) {
          for (char side : sideSigns(below, from, across)) {
            char floor =
                side == across && below.length() <= LONGEST ? floor(below.text(), side) : ' ';
            tops.add(new NorthWall(line, from, length, across, side, floor));
          }
        }
      }
    }
    return List.copyOf(tops);
  }

  /**
   * A comment sign or a date may have the wall's sign too; more of it, or a row, is a larger
   * drawing.
   */
  private static boolean standsAlone(MazeLine line, int from, int length, char across) {
    int before = Signs.count(line.cut(0, Math.max(0, from)), across);
    int after =
        Signs.count(line.text(), across) - Signs.count(line.cut(from, length), across) - before;
    // A blank corner with more wall beyond it is a gap in a longer wall.
    boolean gap =
        (line.at(from) == ' ' && line.at(from - 1) == across)
            || (line.at(from + length - 1) == ' ' && line.at(from + length) == across);
    return !gap
        && before + after < SHORTEST
        && Signs.count(line.text(), '|') < 2
        && (before == 0 || after == 0);
  }

  /** A usual wall's sign if the line has two, else its commonest sign if that comes often. */
  private static char wallSign(MazeLine line) {
    Map<Character, Integer> counts = new HashMap<>();
    char best = ' ';
    int most = SHORTEST - 1;
    for (int i = line.start(); i < line.end(); i++) {
      char sign = line.at(i);
      if (sign > ' ' && !Character.isDigit(sign) && !Signs.isIn(",;\"'\uFFFD", sign)) {
        int count = counts.merge(sign, 1, Integer::sum);
        int weight = count > 1 && Signs.isIn(Signs.ACROSS, sign) ? 3 * count : count;
        best = weight > most ? sign : best;
        most = Math.max(most, weight);
      }
    }
    return best;
  }

  /** The columns between a row's outer walls, which show a north wall with a gap at its end. */
  private static int[] inside(MazeLine line, MazeLine row, int[] wall) {
    int west = row.start();
    int east = row.end() - 1;
    while (west < wall[0] && !Signs.isIn(Signs.UPRIGHT + "#", row.at(west))) {
      west++;
    }
    while (east > wall[1] && row.at(east) != row.at(west)) {
      east--;
    }
    boolean corners = line.at(west) == line.at(east);
    return corners && west < wall[0] && east > wall[1] ? new int[] {west + 1, east - 1} : wall;
  }

  /** The first and last column of the longest wall, which only single posts interrupt. */
  private static int[] longestStretch(MazeLine line, char across) {
    boolean blankPosts = Signs.isIn(Signs.ACROSS, across);
    int[] best = {0, 0};
    int first = 0;
    int last = -2 * SHORTEST;
    for (int i = line.start(); i < line.end(); i++) {
      if (line.at(i) == across) {
        boolean joined = i == last + 1 || (i == last + 2 && (blankPosts || line.at(i - 1) != ' '));
        first = joined ? first : i;
        last = i;
        best = last - first > best[1] - best[0] ? new int[] {first, last} : best;
      }
    }
    return best;
  }

  private static List<Character> sideSigns(MazeLine below, int column, char across) {
    List<Character> signs = new ArrayList<>();
    for (char sign : (Signs.UPRIGHT + across + below.at(column)).toCharArray()) {
      boolean possible =
          sign > ' ' && sign != ',' && !Signs.isQuote(sign) && !Signs.isIn(Signs.ACROSS, sign);
      if (possible
          && (sign == across || !Signs.isPlainPost(sign))
          && below.text().indexOf(sign) >= 0) {
        signs.add(sign);
      }
    }
    return signs;
  }

  String north() {
    return line.cut(from, length);
  }

  /** In a drawing of blocks, the sign that fills most of a row between its walls; else a space. */
  private static char floor(String line, char wall) {
    String row = line.substring(line.indexOf(wall), line.lastIndexOf(wall) + 1);
    String signs = SPACED.matcher(row).matches() ? row.replace(" ", "") : row;
    String inside = signs.replace(String.valueOf(wall), "");
    for (int i = 0; i < inside.length(); i++) {
      char sign = inside.charAt(i);
      if (Signs.count(inside, sign) * 2 > inside.length() && !Signs.isIn("SGsg", sign)) {
        return inside.contains(" ") ? ' ' : sign;
      }
    }
    return ' ';
  }

  char corner() {
    return line.at(from);
  }

  /** The column where a row of cells begins in a line, or {@link #NOWHERE}. */
  int findRow(MazeLine row, int expected) {
    return find(row, expected, true);
  }

  /** The same for a line of posts. Without corners it must stand right under the row above. */
  int findPosts(MazeLine posts, int expected) {
    if (corner() != ' ') {
      return find(posts, expected, false);
    }
    return fits(posts, expected, false) ? expected : NOWHERE;
  }

  private int find(MazeLine other, int expected, boolean row) {
    if (fits(other, expected, row)) {
      return expected;
    }
    int last = Math.min(other.end() - length, other.start() + from + length);
    for (int column = other.start(); column <= last; column++) {
      if (fits(other, column, row)) {
        return column;
      }
    }
    return NOWHERE;
  }

  private boolean fits(MazeLine other, int column, boolean row) {
    int end = column + length;
    if (!isEnd(other.at(column), row) || !isEnd(other.at(end - 1), row)) {
      return false;
    }
    // What is left over must not be more of the drawing, or a line that is too long would pass.
    return (Signs.isQuote(other.at(column - 1))
            || strokes(other, 0, column, row) <= strokes(line, 0, from, row))
        && (Signs.isQuote(other.at(end))
            || strokes(other, end, other.end(), row)
                <= strokes(line, from + length, line.end(), row));
  }

  private boolean isEnd(char sign, boolean row) {
    return sign == side || (row ? isUpright(sign) : isPost(sign) || sign == across);
  }

  boolean isUpright(char sign) {
    return sign == side || Signs.isIn(Signs.UPRIGHT, sign);
  }

  private boolean isPost(char sign) {
    return sign == corner() || sign == '.' || Signs.isPlainPost(sign) || Signs.isBox(sign);
  }

  private int strokes(MazeLine other, int start, int end, boolean row) {
    int count = 0;
    for (int i = start; i < end; i++) {
      char sign = other.at(i);
      boolean inPosts = sign == across || sign == corner() || Signs.isBox(sign);
      // Beside a row one dash may be an arrow, but two with a post are a lost line of posts.
      boolean wall = sign == across && other.at(i + 1) == corner() && other.at(i + 2) == across;
      count += sign != ' ' && (isUpright(sign) || (row ? wall : inPosts)) ? 1 : 0;
    }
    return count;
  }

  /** Whether a cut-out line has next to nothing but posts, walls and gaps. */
  boolean looksLikePosts(String signs) {
    long others =
        signs
            .chars()
            .filter(
                it ->
                    it != ' '
                        && it != floor
                        && !isEnd((char) it, false)
                        && !Signs.isIn(Signs.UNKNOWN, (char) it))
            .count();
    return others * SHORTEST < length;
  }

  /** Whether a cut-out line is a wall from end to end, as the north wall is. */
  boolean isSolid(String signs) {
    for (int i = 1; i < length - 1; i++) {
      char sign = signs.charAt(i);
      if (sign != line.at(from + i) && (sign == ' ' || sign == '.' || sign == floor)) {
        return false;
      }
    }
    return signs.indexOf(across) >= 0;
  }

  /** Why neither {@link #findRow} nor {@link #findPosts} finds the drawing in a line. */
  String misfit(MazeLine other, boolean row) {
    for (int i = other.start(); i < other.end(); i++) {
      if (!Signs.isPrintable(other.at(i))) {
        return "expected a space or a wall in column "
            + (i + 1)
            + ", but found "
            + Signs.describe(other.at(i));
      }
    }
    boolean west = isUpright(other.at(from));
    boolean east = isUpright(other.at(from + length - 1));
    if (row && east && other.at(from) == ' ') {
      return "the west outer wall is open";
    }
    int longer = other.length() - Math.max(line.length(), length);
    if (row && west && other.at(from + length - 1) == ' ' && longer != 1 && longer != -1) {
      return "the east outer wall is open, or the line is cut short";
    }
    return longer == 0
        ? "expected "
            + (row ? "a row of cells between two '" + side + "'" : "a line of posts")
            + " here"
        : "this line has "
            + other.length()
            + " characters, but the drawing's first has "
            + (other.length() - longer);
  }

  /** The signs of an ordinary row of cells below this wall. */
  String rowSigns() {
    return " .SGsg^>v<" + side() + floor();
  }
}
