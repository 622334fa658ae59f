package dev.dicelab.reports.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitsTest {
    private static final Metric RATE = Metric.rate("r", "", 0);

    @ParameterizedTest
    @CsvSource({
        "0.5728, 0.5631, 0.5825, 57.3% (56.3 to 58.2)",
        "0.57281, 0.57251, 0.57311, 57.28% (57.25 to 57.31)",
        "0, 0, 0.000369, 0.00% (0.00 to 0.04)",
        "0.5, NaN, NaN, 50.0% (no interval)",
        "NaN, NaN, NaN, nothing to count"
    })
    void digitsFollowTheWidthOfTheInterval(double value, double low, double high, String text) {
        assertThat(Digits.level(RATE, new Estimate(value, low, high - 1e-9, "")))
                .isEqualTo(text);
    }

    /** 0.0415 and 0.5125 are a hair above or below that as doubles, depending on how they were worked out. */
    @ParameterizedTest
    @CsvSource({"0.0415, 4.2%", "0.5125, 51.2%", "0.4875, 48.8%"})
    void aHalfIsRoundedAlikeFromEitherSideAndPairsAddUp(double share, String text) {
        for (double value : List.of(Math.nextDown(share), share, Math.nextUp(share))) {
            assertThat(Digits.level(RATE, new Estimate(value, value - 0.01, value + 0.01, "")))
                    .startsWith(text);
        }
    }

    @Test
    void aRareWinIsNotRoundedToNone() {
        Estimate rare = new Estimate(0.0004, 0.0001, 0.001, "");
        assertThat(Digits.forLevels(RATE, List.of(rare, new Estimate(0.5, 0.49, 0.51, "")))
                        .full(rare))
                .isEqualTo("0.04% (0.01 to 0.10)");
    }

    @Test
    void aDifferenceOfRatesIsSignedAndInPoints() {
        assertThat(Digits.difference(RATE, new Estimate(0.004, -0.006, 0.014, "")))
                .isEqualTo("+0.4 (-0.6 to +1.4)");
    }

    @Test
    void aTinyFigureWithNoSpreadIsNotShownAsZero() {
        assertThat(Digits.difference(Metric.mean("m", "M", 0), new Estimate(-0.0002, -0.0002, -0.0002, "t")))
                .isEqualTo("-0.0002 (no spread)");
    }
}
