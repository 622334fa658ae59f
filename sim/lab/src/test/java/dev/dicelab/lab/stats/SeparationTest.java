package dev.dicelab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeparationTest {
    private static Estimate around(double value) {
        return new Estimate(value, value - 1.96, value + 1.96, "t");
    }

    /** From the normal table: for 10 figures the bar is 2.807 standard errors each, and here a standard error is 1. */
    @ParameterizedTest
    @CsvSource({"1, 3.9, UNCLEAR", "1, 4.0, HIGHER", "10, 5.6, UNCLEAR", "10, 5.7, HIGHER", "10, -5.7, LOWER"})
    void twoFiguresDifferIfIntervalsThatAllHoldAtOnceDoNotMeet(int figures, double gap, Verdict.Call call) {
        assertThat(Separation.among(figures).of(around(gap), around(0))).isEqualTo(call);
    }

    @Test
    void aFigureWithNoIntervalIsNeverClear() {
        assertThat(Separation.among(1).of(new Estimate(99, Double.NaN, Double.NaN, "t"), around(0)))
                .isEqualTo(Verdict.Call.UNCLEAR);
    }
}
