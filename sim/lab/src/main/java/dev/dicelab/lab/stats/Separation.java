package dev.dicelab.lab.stats;

/**
 * Tells apart figures of which only the intervals are known. They may share their luck to any degree, but
 * sd(A - B) ≤ sd(A) + sd(B) whatever the correlation, so the arms that face each other are added.
 *
 * @param bar how far the 95% intervals of scripts are stretched, so that all hold at once 19 times in 20: Bonferroni
 * @param learntBar the same for those that rest on a few trainings
 */
public record Separation(double bar, double learntBar) {
    /** Those of the four trainings that the expert has by default. */
    private static final int LEARNT_DEGREES = 3;

    public static Separation among(int figures) {
        double risk = Quantiles.ALPHA / Math.max(1, figures);
        return new Separation(
                Quantiles.normal(1 - risk / 2) / Quantiles.Z,
                Quantiles.t(LEARNT_DEGREES, risk) / Quantiles.t(LEARNT_DEGREES));
    }

    /** How the first stands to the second. */
    public Verdict.Call of(Estimate one, Estimate other) {
        if (distance(one, other) <= (TrainingLuck.isIn(one) || TrainingLuck.isIn(other) ? learntBar : bar)) {
            return Verdict.Call.UNCLEAR;
        }
        return one.value() > other.value() ? Verdict.Call.HIGHER : Verdict.Call.LOWER;
    }

    /** How far the intervals must be stretched to meet, or 0 if that is unknown. */
    public static double distance(Estimate one, Estimate other) {
        Estimate upper = one.value() > other.value() ? one : other;
        Estimate lower = one.value() > other.value() ? other : one;
        double arms = lower.high() - lower.value() + upper.value() - upper.low();
        double distance = (upper.value() - lower.value()) / Math.abs(arms);
        return Double.isNaN(distance) ? 0 : distance;
    }
}
