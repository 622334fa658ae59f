package dev.dicelab.reports.dice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.dice.piece.Rollable;
import dev.dicelab.core.dice.piece.Rollables;
import dev.dicelab.reports.text.TextReport;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class OddsPageTest {
    private static String odds(boolean explain, String... dice) {
        List<Rollable> things = Rollables.read(List.of(dice), InputStream.nullInputStream(), null);
        return TextReport.of(
                OddsPage.forTerminal(things.stream().map(Rollable::odds).toList(), explain), false);
    }

    @Test
    void theTerminalShowsBarsAndSaysWhatIsNotExact() {
        assertThat(odds(false, "2d6")).containsPattern("7 +16.67% +1/6 +58.33% +58.33%  #{30}\n");
        assertThat(odds(false, "2d6", "d12")).containsPattern("12 +2.78% #+ +8.33% #+\n");
        assertThat(odds(false, "1000d6", "3d6!")).contains("floating point", "A tail with a probability of");
        assertThat(odds(false, "1000d6")).doesNotContain(" 0.00%").contains("<0.01%", ">99.99%");
        assertThat(odds(false, "1-1d6!", "d6")).containsPattern("\n +6 +0.00% +16.67% +100.00% +100.00%\n");
        assertThat(odds(true, "20d6")).containsPattern("\n +21 +<0.01%");
    }
}
