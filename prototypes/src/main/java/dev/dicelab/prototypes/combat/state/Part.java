package dev.dicelab.prototypes.combat.state;

/** Some cells of a position's array. A part keeps nothing that changes anywhere else, but for working space. */
abstract class Part {
    final long[] cells;

    Part(BoardLayout layout) {
        this.cells = layout.cells;
    }

    /** Where its cell 0 lies. */
    abstract int at();

    /** More cells, as many as the prototype needs. Returns the first, counted from this part's cell 0. */
    final int more(BoardLayout layout, int size) {
        return layout.take(size) - at();
    }

    final int get(int cell) {
        return (int) cells[at() + cell];
    }

    final long bits(int cell) {
        return cells[at() + cell];
    }

    final void set(int cell, long value) {
        cells[at() + cell] = value;
    }

    final void add(int cell, long more) {
        cells[at() + cell] += more;
    }

    final void fill(int from, int count, long value) {
        int first = at() + from;
        for (int cell = first; cell < first + count; cell++) {
            cells[cell] = value;
        }
    }
}
