package dev.dicelab.reports.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.Page;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextReportTest {
    private static List<String> lines(GridBuilder<?> grid) {
        return TextReport.of(new Page("", List.of(new Page.Section("T", List.of(grid.build())))), false)
                .lines()
                .skip(3)
                .toList();
    }

    @Test
    void wideCharactersAlignAndControlCharactersAreRemoved() {
        assertThat(lines(new GridBuilder<>("", List.of("骰子", "a\u001Bb"))
                        .words("Name", name -> name)
                        .words("X", name -> "x")))
                .containsExactly("Name  X", "----  -", "骰子  x", "a b   x");
    }

    @Test
    void aWideTableGoesOnBelowWithinAHundredColumnsAndLosesNothing() {
        GridBuilder<String> grid = new GridBuilder<>("", List.of("row")).words("Name", name -> name);
        IntStream.range(0, 12).forEach(i -> grid.words("Column " + i, name -> "cell-" + i + "-of-some-length"));
        assertThat(lines(grid))
                .allMatch(line -> line.length() <= 100)
                .filteredOn(line -> line.startsWith("row"))
                .hasSize(3);
        assertThat(String.join("\n", lines(grid))).contains("cell-0-", "cell-5-", "cell-11-");
    }
}
