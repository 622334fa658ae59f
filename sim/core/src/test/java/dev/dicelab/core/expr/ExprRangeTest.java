package dev.dicelab.core.expr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Range;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExprRangeTest {
    private static final List<Range> RANGES = List.of(Range.SHARE, new Range(1, 20), Range.NOT_NEGATIVE);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10 * won | 0 | 10
            10 - 10 * won | 0 | 10
            -turns | -20 | -1
            turns - 8 | -7 | 12
            abs(turns - 8) | 0 | 12
            abs(turns + 8) | 9 | 28
            won * damage | 0 | Infinity
            (won - 1) * damage | -Infinity | 0
            damage / turns | 0 | Infinity
            turns / damage | 0 | Infinity
            turns / (won - 1) | -Infinity | -1
            1 / (turns - 8) | -Infinity | Infinity
            min(damage, turns) | 0 | 20
            max(turns - 8, 0) | 0 | 12
            floor(turns / 8) | 0 | 2
            ceil(turns / 8) | 1 | 3
            mod(turns - 8, 3) | 0 | 3
            5 * (turns > 8) | 0 | 5
            """)
    void aFormulaLiesWithinWhatItsPartsAllow(String formula, double least, double most) {
        Vocabulary names = new Vocabulary(
                Map.of("won", new Expr.Parameter(0), "turns", new Expr.Parameter(1), "damage", new Expr.Parameter(2)),
                name -> "",
                term -> new Expr.Constant(0));
        Expr expr = ExprParser.parse(Setting.option("test", formula), names);
        assertThat(new ExprRange(RANGES::get, variable -> Range.ANY).of(expr)).isEqualTo(new Range(least, most));
    }
}
