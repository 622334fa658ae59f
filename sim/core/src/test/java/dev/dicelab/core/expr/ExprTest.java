package dev.dicelab.core.expr;

import static dev.dicelab.testing.Expected.phrase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExprTest {
    private static final Map<String, Expr> NAMES = Map.of(
            "card.damage", new Expr.Read(new Variable("card.damage", "", List.of("play"), (view, action) -> action)),
            "zero", new Expr.Parameter(0),
            "half", new Expr.Parameter(1));

    private static Formula compile(String text) {
        return ExprCompiler.compile(ExprParser.parse(Setting.option("if", text), NAMES));
    }

    private static double value(String text) {
        return compile(text).value(null, 7, new double[] {0, 0.5});
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 + 2 * 3|7",
                "(1 + 2) * 3|9",
                "10 - 3 - 2|5",
                "7 / 2|3.5",
                "12 / 2 / 3|2",
                "-2 * -3|6",
                "2 × 3 − 1|5",
                ".5 + 1e1|10.5",
                "card.damage * half|3.5",
                "min(3, 1, 2) + max(4, 5) + abs(-6)|12",
                "floor(-7 / 2) + ceil(7 / 2)|0",
                "floor(0.29 * 100) + ceil(0.07 * 100)|36",
                "mod(7, 3) + mod(-7, 3)|3",
                "1 < 2|1",
                "2 < 2|0",
                "2 <= 2|1",
                "2 > 2|0",
                "2 >= 2|1",
                "2 == 2|1",
                "2 != 2|0",
                "(3 > 2) + (2 > 1)|2",
                "not 0|1",
                "not 5|0",
                "not 1 == 2|1",
                "2 and 3|1",
                "1 or 1 and 0|1",
                "(1 or 1) and 0|0",
                "not 0 and 0|0",
                "not (0 or 0)|1",
                "not (1 and 0)|1",
                "0 or half|1",
                "not 2 < 2|1",
                "not 2 <= 2|0",
                "not 2 > 2|1",
                "not 2 >= 2|0",
                "not 2 != 2|1",
                "true AND not false|1",
                "zero != 0 and 1 / zero > 1|0",
                "zero == 0 or 1 / zero > 1|1"
            })
    void expressionsMeanWhatTheyDoOnPaper(String text, double expected) {
        assertThat(value(text)).isEqualTo(expected);
    }

    @Test
    void divisionByZeroIsAnErrorAndNotInfinity() {
        assertThatThrownBy(() -> value("1 / zero")).isInstanceOf(ArithmeticException.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "card.dmage > 1|did you mean 'card.damage'?",
                "half = 1|write '==' for '='",
                "half && 1|write 'and'",
                "1 < half < 3|cannot be chained",
                "(1 + 2|expected ')', found the end",
                "1 +|found the end",
                "1 2|at character 3",
                "min(1)|two or more",
                "abs(1, 2)|one value",
                "1 / 0|division by zero",
                "System.exit(1)|unknown name 'System.exit'",
                "50%|found '%'"
            })
    void faultsAreFoundBeforeAnyGame(String text, String message) {
        assertThatThrownBy(() -> compile(text))
                .isInstanceOf(InputException.class)
                .message()
                .containsPattern(phrase(message));
    }

    @Test
    void sizeIsLimitedAndWhatIsWithinTheLimitsRuns() {
        assertThat(value("half+".repeat(499) + "half")).isEqualTo(250);
        assertThatThrownBy(() -> compile("1+".repeat(5000) + "1")).hasMessageContaining("more than 1000");
        assertThatThrownBy(() -> compile("(".repeat(60) + "1" + ")".repeat(60)))
                .hasMessageContaining("nested more than 50 deep");
    }

    @Test
    void aParameterMayBeNamedAsAFunctionThatIsNoKeyword() {
        Expr expr = ExprParser.parse(Setting.option("if", "floor(floor)"), Map.of("floor", new Expr.Parameter(0)));
        assertThat(ExprCompiler.compile(expr).value(null, 0, new double[] {2.5}))
                .isEqualTo(2);
    }

    @Test
    void equalExpressionsAreCompiledOnce() {
        assertThat(compile("card.damage*half")).isSameAs(compile("(card.damage) * half"));
    }
}
