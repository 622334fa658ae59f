package dev.dicelab.core.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A figure over many games, made from a game's measures.
 *
 * @param name its key in results
 * @param label its heading in tables
 * @param measure the position of the measure that is averaged, or that is the top of a ratio
 * @param per for a ratio, the position of the measure below the line; otherwise -1
 * @param share whether it lies between 0 and 1 and is shown as a percentage
 * @param headline whether summaries show it
 * @param amongSome whether it is a ratio of two counts of games: a rate among only some of them
 * @param limits what the rules let it come to, if the game says
 */
public record Metric(
        String name,
        String label,
        Method method,
        int measure,
        int per,
        boolean share,
        boolean headline,
        boolean amongSome,
        @Nullable Range limits) {
    public static final String WIN_RATE = "winRate";
    public static final String TIMEOUT_RATE = "timeoutRate";

    /** How well the game ended for the first seat. It tells variants apart where nearly all games are won, or lost. */
    public static final String MARGIN = "margin";

    /** It ends the label of a difference of shares. */
    public static final String IN_POINTS = ", points";

    public enum Method {
        /** The share of games in which a measure is 1, and not 0. */
        RATE,
        MEAN,
        /** One measure's total divided by another's. */
        RATIO
    }

    public static Metric rate(String name, String label, int measure) {
        return new Metric(name, label, Method.RATE, measure, -1, true, false, false, Range.SHARE);
    }

    public static Metric mean(String name, String label, int measure) {
        return new Metric(name, label, Method.MEAN, measure, -1, false, false, false, null);
    }

    public static Metric ratio(String name, String label, int measure, int per) {
        return new Metric(name, label, Method.RATIO, measure, per, false, false, false, null);
    }

    /** The share of the games in which {@code among} is 1 that also have {@code measure} at 1. */
    public static Metric rateAmong(String name, String label, int measure, int among) {
        return new Metric(name, label, Method.RATIO, measure, among, true, false, true, Range.SHARE);
    }

    /** Whether another prototype's metric is the same figure, wherever its measures lie. */
    public boolean matches(Metric other) {
        return name.equals(other.name) && method == other.method && share == other.share;
    }

    public Metric asShare() {
        return new Metric(name, label, method, measure, per, true, headline, amongSome, Range.SHARE);
    }

    public Metric asHeadline() {
        return new Metric(name, label, method, measure, per, share, true, amongSome, limits);
    }

    public Metric within(Range range) {
        return new Metric(name, label, method, measure, per, share, headline, amongSome, range);
    }

    /** Whether it is itself a difference of shares. Results do not keep limits, so its label says so. */
    public boolean isInPoints() {
        return share && label.endsWith(IN_POINTS);
    }

    /** Its limits, as far as they are known. */
    public Range range() {
        return limits == null ? Range.ANY : limits;
    }

    /** The limits do not count: they follow a prototype's numbers, and a sweep of those keeps its metrics. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Metric metric && definition().equals(metric.definition());
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    private List<Object> definition() {
        return List.of(name, label, method, measure, per, share, headline, amongSome);
    }
}
