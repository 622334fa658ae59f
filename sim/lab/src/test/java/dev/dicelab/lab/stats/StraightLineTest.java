package dev.dicelab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StraightLineTest {
    private static final List<Double> XS = List.of(0.0, 1.0, 2.0, 4.0);

    @Test
    void aLineHasItsSlope() {
        assertThat(StraightLine.slope(XS, List.of(10.0, 7.0, 4.0, -2.0))).hasValueCloseTo(-3.0, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 4, 16", "1, 9, 2, 10", "5, 5, 5, 5", "1, NaN, 3, 5"})
    void aCurveAZigzagALevelAndAGapHaveNone(double a, double b, double c, double d) {
        assertThat(StraightLine.slope(XS, List.of(a, b, c, d))).isEmpty();
    }

    @Test
    void twoPointsShowNoLine() {
        assertThat(StraightLine.slope(List.of(0.0, 1.0), List.of(3.0, 5.0))).isEmpty();
    }
}
