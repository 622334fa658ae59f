package dev.dicelab.lab.prose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.stats.Estimate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoughTest {
    private static final Rough WINS = new Rough(Metric.rate(Metric.WIN_RATE, "Win rate", 0), "%", 0);
    private static final Rough TURNS = new Rough(Metric.mean("turns", "Turns", 0), "", 0);

    @ParameterizedTest
    @CsvSource({
        "0.5891, 59%",
        "0, 0%",
        "1, 100%",
        "0.003, 0.3%",
        "0.0001, under 0.1%",
        "0.997, 99.7%",
        "0.99999, over 99.9%"
    })
    void aShareIsAWholePercentButNeverNoneOrAllUnlessItIs(double share, String text) {
        assertThat(WINS.value(share)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"8.92, 8.9", "20.62, 21", "9.98, 10", "1234.5678, '1,235'", "0.0456, 0.046", "-8.54, -8.5"})
    void anyOtherFigureHasTwoDigitsOrAllBeforeThePoint(double value, String text) {
        assertThat(TURNS.value(value)).isEqualTo(text);
    }

    @Test
    void onlyAWideIntervalIsShownAndItIsRoundedOutwards() {
        assertThat(WINS.full(new Estimate(0.589, 0.579, 0.598, ""))).isEqualTo("59%");
        assertThat(WINS.full(new Estimate(0.55, 0.398, 0.692, ""))).isEqualTo("55% (39 to 70)");
    }

    @Test
    void figuresThatDifferGetTheDigitsToShowIt() {
        Estimate one = Estimate.exact(0.591);
        assertThat(WINS.tellingApart(one, Estimate.exact(0.587)).bare(one)).isEqualTo("59.1%");
        assertThat(WINS.tellingApart(one, Estimate.exact(0.4)).bare(one)).isEqualTo("59%");
    }
}
