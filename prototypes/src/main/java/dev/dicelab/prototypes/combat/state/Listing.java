package dev.dicelab.prototypes.combat.state;

/** A short list of things that lie before the player, in the order drawn, each with its price. */
public final class Listing extends Part {
    private final int at;

    Listing(BoardLayout layout, int most) {
        super(layout);
        at = layout.take(1 + 2 * most);
    }

    public int size() {
        return get(0);
    }

    public void clear() {
        set(0, 0);
    }

    public int item(int position) {
        return get(1 + 2 * position);
    }

    public int price(int position) {
        return get(2 + 2 * position);
    }

    /** Its position, or -1. */
    public int find(int item) {
        int position = size() - 1;
        while (position >= 0 && item(position) != item) {
            position--;
        }
        return position;
    }

    public void append(int item, int price) {
        set(1 + 2 * size(), item);
        set(2 + 2 * size(), price);
        add(0, 1);
    }

    public void remove(int position) {
        add(0, -1);
        System.arraycopy(cells, at + 3 + 2 * position, cells, at + 1 + 2 * position, 2 * (size() - position));
    }

    @Override
    int at() {
        return at;
    }
}
