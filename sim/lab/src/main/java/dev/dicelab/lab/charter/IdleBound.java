package dev.dicelab.lab.charter;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A bound that no game can break, which would pass whatever happened. */
record IdleBound(Setting where, String why) {
    /** A band is idle only if both its ends are: with one that binds, the clause can fail. */
    static List<IdleBound> ofBand(Setting clause, Band band, String figure, Range range) {
        if (band.min() > range.least() || band.max() < range.most()) {
            return List.of();
        }
        List<Setting> ends = Stream.of(Band.MAX, Band.MIN)
                .flatMap(key -> key.find(clause).stream())
                .toList();
        String never = range.least() == range.most()
                ? "is always " + band.amount(range.most())
                : "is never "
                        + (Double.isFinite(band.min()) ? "below " + band.amount(range.least()) : "")
                        + (ends.size() == 2 ? " or " : "")
                        + (Double.isFinite(band.max()) ? "above " + band.amount(range.most()) : "");
        return List.of(new IdleBound(ends.get(0), figure + " " + never + advice(ends, band.share())));
    }

    /** The committed value is absent if it was undefined. */
    static Optional<IdleBound> ofTolerance(
            Setting where, BigDecimal tolerance, Metric metric, Optional<BigDecimal> committed) {
        Range range = metric.range();
        Range moves = range.minus(
                committed.map(value -> Range.only(value.doubleValue())).orElse(range));
        double furthest = Math.max(-moves.least(), moves.most());
        // Rounded as the words are, so that 1 - 0.7 is no more than 30%.
        if (Double.isInfinite(furthest) || tolerance.compareTo(Band.rounded(furthest)) < 0) {
            return Optional.empty();
        }
        return Optional.of(new IdleBound(
                where,
                metric.name() + " cannot move by more than " + new Band(0, 0, metric.share(), true).amount(furthest)
                        + advice(List.of(where), metric.share())));
    }

    /** A share with no percent sign has most likely lost it. */
    private static String advice(List<Setting> values, boolean share) {
        return values.stream()
                .filter(value -> share)
                .flatMap(value -> Numbers.parse(value.text()).stream())
                .filter(number -> number.abs().compareTo(BigDecimal.ONE) == 0)
                .map(Numbers::plain)
                .findFirst()
                .map(number -> "; " + number + " means " + number + "00%, so did you mean " + number + "%?")
                .orElse("; tighten it, or take it out");
    }

    boolean isSameAs(IdleBound other) {
        return where.path().equals(other.where.path());
    }

    void refuse() {
        where.report("this can never fail: " + why);
    }
}
