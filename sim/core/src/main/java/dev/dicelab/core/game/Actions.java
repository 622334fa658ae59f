package dev.dicelab.core.game;

/** An action is an int: its verb's position in {@link Game#verbs}, above 24 bits that the game uses as it likes. */
public final class Actions {
    /** No action at all. */
    public static final int NONE = -1;

    private static final int DETAIL_BITS = 24;

    private Actions() {}

    public static int of(int verb, int detail) {
        return verb << DETAIL_BITS | detail;
    }

    public static int verb(int action) {
        return action >>> DETAIL_BITS;
    }

    public static int detail(int action) {
        return action & ((1 << DETAIL_BITS) - 1);
    }

    /** Lists the legal actions of all of a game's verbs, and returns their number. */
    public static int listAll(View view, int verbs, int[] actions) {
        int count = 0;
        for (int verb = 0; verb < verbs; verb++) {
            count = view.legal(verb, actions, count);
        }
        return count;
    }
}
