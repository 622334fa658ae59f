package dev.dicelab.lab.stats;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bradley-Terry strengths on the Elo scale, where a lead of 400 means odds of 10 to 1. Their mean is 0. */
public final class Ratings {
    private static final int MAX_ROUNDS = 20_000;
    private static final double SETTLED = 1e-11;

    private Ratings() {}

    /** Ratings are finite only if each player took a game from someone who took one from ... every other. */
    static boolean exist(double[][] scores) {
        int n = scores.length;
        boolean[][] reaches = new boolean[n][n];
        for (int via = 0; via < n; via++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    reaches[i][j] |= i == j
                            || scores[i][j] > 0
                            || ((reaches[i][via] || scores[i][via] > 0) && (reaches[via][j] || scores[via][j] > 0));
                }
            }
        }
        return Stream.of(reaches).allMatch(row -> IntStream.range(0, n).allMatch(j -> row[j]));
    }

    /**
     * The maximum likelihood, by Newman's iteration (2023); NaN if there is none.
     *
     * @param scores each row's share of its games against each column, all pairs having played as often
     */
    public static double[] fit(double[][] scores) {
        double[] strength = new double[scores.length];
        if (!exist(scores)) {
            Arrays.fill(strength, Double.NaN);
            return strength;
        }
        Arrays.fill(strength, 1);
        double moved = 1;
        for (int round = 0; round < MAX_ROUNDS && moved > SETTLED; round++) {
            moved = 0;
            for (int i = 0; i < scores.length; i++) {
                double won = 0;
                double lost = 0;
                for (int j = 0; j < scores.length; j++) {
                    if (j != i) {
                        won += scores[i][j] * strength[j] / (strength[i] + strength[j]);
                        lost += scores[j][i] / (strength[i] + strength[j]);
                    }
                }
                moved = Math.max(moved, Math.abs(won / lost / strength[i] - 1));
                strength[i] = won / lost;
            }
        }
        double[] ratings = DoubleStream.of(strength)
                .map(value -> 400 * StrictMath.log10(value))
                .toArray();
        double mean = DoubleStream.of(ratings).sum() / ratings.length;
        return DoubleStream.of(ratings).map(rating -> rating - mean).toArray();
    }
}
