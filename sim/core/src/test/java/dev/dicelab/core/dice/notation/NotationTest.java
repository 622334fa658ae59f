package dev.dicelab.core.dice.notation;

import static dev.dicelab.testing.Expected.phrase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.InputException;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource({
        "4d6kh3, 15869, 1296",
        "4D6 k3, 15869, 1296",
        "3d6dl1, 203, 24",
        "2d20kh1, 553, 40",
        "2d20kl1, 287, 40",
        "2d20dh1, 287, 40",
        "2d6ro<=2, 25, 3",
        "1+2d4*10, 51, 1",
        "d8+d4, 7, 1",
        "2d6 - 2, 5, 1",
        "1d6−2, 3, 2",
        "1d4+-1, 3, 2",
        "(1d6+1)*2, 9, 1",
        "10-2*1d4-1, 4, 1",
        "d%, 101, 2",
        "4dF, 0, 1",
        "1d6r1, 4, 1",
        "1d6rr1, 4, 1",
        "3d6!, 63, 5",
        "2d6!kh1, 161, 36",
        "1d6!dl1, 6, 5",
        "4d10>=8, 6, 5",
        "2d6kh1>=6, 11, 36",
        "200d2>=2, 100, 1"
    })
    void theMeanIsExactAndRollsAgreeWithIt(String text, double numerator, double denominator) {
        Notation notation = Notation.parse(text, InputException::new);
        assertThat(notation.mean()).isCloseTo(numerator / denominator, within(1e-9));

        RandomStream luck = new RandomStream("test");
        luck.start(1);
        int[] scratch = new int[notation.scratchSize()];
        var rolls = new SummaryStatistics();
        IntStream.range(0, 40_000).forEach(i -> rolls.addValue((double) notation.roll(luck, scratch)));
        assertThat(rolls.getMean()).isCloseTo(numerator / denominator, within(4 * rolls.getStandardDeviation() / 200));
    }

    @ParameterizedTest
    @CsvSource({
        "2d1!, for ever",
        "1d4r<5, for ever",
        "1d6 fire, 'fire' is left over",
        "1d6 2, left over",
        "1d, number of sides",
        "1d0, sides",
        "2d6kh3, cannot keep 3 of 2",
        "4d6kh3dl1, left over",
        "(1d6, bracket",
        "99999999999d6, unusually large",
        "d9007199254740992, unusually large",
        "6000d6+6000d4, at most",
        "d9999999r<9999999, rerolls",
        "10001d6, at most",
        "d999999*d999999*d999999, too large"
    })
    void whatCannotBeRolledIsRefusedWithTheReason(String text, String reason) {
        assertThatThrownBy(() -> Notation.parse(text, InputException::new))
                .isInstanceOf(InputException.class)
                .message()
                .containsPattern(phrase(reason));
    }
}
