package dev.dicelab.lab.experiment.vary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.settings.Change;
import java.math.BigDecimal;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VaryTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "50..70:10|50 / 60 / 70",
                "1..3|1 / 2 / 3",
                "3..1|3 / 2 / 1",
                "0.1..0.4:0.1|0.1 / 0.2 / 0.3 / 0.4",
                "1..8:3,20|1 / 4 / 7 / 8 / 20",
                "0..9:5|0 / 5 / 9",
                "50..70:7|50 / 57 / 64 / 70",
                "9..0:5|9 / 4 / 0",
                "20%..40%:20%|0.2 / 0.4",
                "slot, both-match|slot / both-match",
                "[1, 2],{a: 1, b: 2},off|[1, 2] / {a: 1, b: 2} / off",
                "'a,b',it's|a,b / it's"
            })
    void rangesAreExactAndBracketsAndQuotesProtectCommas(String values, String expanded) {
        Axis axis = Vary.parse("--vary", "x=" + values)
                .axis(range -> new Vary.Range(range.from(), range.to(), BigDecimal.ONE), 100);
        assertThat(axis.values().stream().map(Change::label).collect(Collectors.joining(" / ")))
                .isEqualTo(expanded);
    }
}
