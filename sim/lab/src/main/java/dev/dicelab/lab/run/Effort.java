package dev.dicelab.lab.run;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.stats.Intervals;
import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * How many games each cell plays.
 *
 * @param games the number to play; with a precision, the most
 * @param precision stop once no cell's win rate has an interval with a longer arm than this
 */
public record Effort(long games, OptionalDouble precision) {
    public static final long DEFAULT_GAMES = 10_000;
    public static final long MAX_GAMES = 10_000_000_000L;

    /** A number of games in a file. */
    public static final Shape<Long> GAMES = Shape.anyOf(
                    Shape.count(1, MAX_GAMES), Shape.matching("^[1-9][0-9]{0,2}(,[0-9]{3})+$", "one with commas"))
            .then(Effort::games);

    private static final long FIRST_LOOK = 200;
    /** A 50% win rate needs about 96 million games for this. */
    private static final BigDecimal FINEST = new BigDecimal("0.0001");

    public static Effort of(OptionalLong games, OptionalDouble precision) {
        return new Effort(games.orElse(precision.isPresent() ? MAX_GAMES : DEFAULT_GAMES), precision);
    }

    /** Reads a number of games. */
    public static long games(Setting setting) {
        String text = Numbers.inDecimal(setting.text());
        if (Numbers.isAmbiguous(text) && text.contains(".")) {
            throw setting.error(Words.quote(text) + Numbers.AMBIGUOUS);
        }
        return Numbers.parse(text.matches("[1-9][0-9]{0,2}(,[0-9]{3})+") ? text.replace(",", "") : text)
                .filter(n -> Numbers.isWhole(n) && n.signum() > 0 && n.compareTo(BigDecimal.valueOf(MAX_GAMES)) <= 0)
                .orElseThrow(() -> setting.expected("a whole number from 1 to " + MAX_GAMES))
                .longValueExact();
    }

    /** Reads a precision. */
    public static double precision(Setting setting) {
        return Numbers.parseShare(setting.text())
                .filter(share -> share.compareTo(FINEST) >= 0 && share.compareTo(new BigDecimal("0.5")) < 0)
                .orElseThrow(() -> setting.expected("a half-width from 0.0001 to below 0.5, such as 0.01 or 1%"))
                .doubleValue();
    }

    /** The most games that a cell is likely to need. */
    public long expectedGames() {
        if (precision.isEmpty()) {
            return games;
        }
        long look = FIRST_LOOK;
        while (look < games && Intervals.rate(look / 2.0, (double) look).halfWidth() > precision.getAsDouble()) {
            look = nextLook(look);
        }
        return Math.min(games, look);
    }

    /**
     * Plays the job. All cells play as many games, so that they stay paired. The rule for stopping looks only at widths,
     * never at a difference or a verdict, and only at fixed counts.
     */
    public Tallies play(Job job, Runner runner) {
        Tallies tallies = new Tallies();
        long played = 0;
        do {
            long next = precision.isEmpty() ? games : Math.min(games, nextLook(played));
            runner.play(job, played, next, tallies);
            played = next;
        } while (played < games && !isMet(job, tallies));
        return tallies;
    }

    public boolean isMet(Job job, Tallies tallies) {
        return precision.isEmpty()
                || IntStream.range(0, job.cells().size()).allMatch(index -> {
                    Metric winRate = job.cells().get(index).winRate();
                    return Intervals.of(winRate, tallies.cell(index).moments(winRate))
                                    .halfWidth()
                            <= precision.getAsDouble();
                });
    }

    /** A fifth more each time, in hundreds. */
    static long nextLook(long played) {
        return Math.max(FIRST_LOOK, (played * 6 / 5 + 99) / 100 * 100);
    }
}
