package dev.dicelab.prototypes.match;

/** What a set of dice is worth when every one of them must score. */
final class Scoring {
    private Scoring() {}

    /**
     * The most that the dice make, or 0 if any of them cannot score.
     *
     * @param counts how many dice show each face, from the 1s at position 0
     */
    static int points(int[] counts) {
        return Math.max(
                Math.max(0, kinds(counts)),
                Math.max(
                        withStraight(counts, 1, 6, 1500),
                        Math.max(withStraight(counts, 1, 5, 500), withStraight(counts, 2, 6, 750))));
    }

    private static int withStraight(int[] counts, int low, int high, int points) {
        int[] rest = counts.clone();
        for (int face = low; face <= high; face++) {
            if (--rest[face - 1] < 0) {
                return 0;
            }
        }
        int others = kinds(rest);
        return others < 0 ? 0 : points + others;
    }

    /** Triples and better, and single 1s and 5s; -1 if a die is left over. */
    private static int kinds(int[] counts) {
        int total = 0;
        for (int face = 1; face <= 6; face++) {
            int count = counts[face - 1];
            if (count >= 3) {
                total += (face == 1 ? 1000 : 100 * face) << (count - 3);
            } else if (face == 1 || face == 5) {
                total += count * (face == 1 ? 100 : 50);
            } else if (count > 0) {
                return -1;
            }
        }
        return total;
    }
}
