package org.micromouse.runtime.engine.map;

/** The cells that are in two sets. */
public final class Intersection extends CellSet {
  private final CellSet one;
  private final CellSet other;

  public Intersection(CellSet one, CellSet other) {
    super(one.grid());
    this.one = one;
    this.other = other;
  }

  @Override
  public void refresh() {
    one.refresh();
    other.refresh();
    for (int word = 1; word <= grid().words(); word++) {
      setWord(word, one.word(word) & other.word(word));
    }
  }
}
