package dev.dicelab.core.dice.table;

import static dev.dicelab.testing.Expected.phrase;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.core.dice.piece.Odds;
import dev.dicelab.core.dice.piece.Rollable;
import dev.dicelab.core.dice.piece.Rollables;
import dev.dicelab.core.settings.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slash between spaces stands for a line break, and a ~ for a tab. The chances are counted by hand from the dice. */
class WrittenTablesTest {
    private static final String FOUNDRY = "{'name': 'Weather', 'formula': '1d20', 'img': null, 'results': [";

    @TempDir
    Path folder;

    private static String typed(String text) {
        return text.replace(" / ", "\n").replace('~', '\t').replace('\'', '"');
    }

    private List<Rollable> file(String extension, String text) throws IOException {
        Path file = Files.writeString(folder.resolve("t." + extension), typed(text));
        return Rollables.read(List.of(file.toString()), InputStream.nullInputStream(), null);
    }

    private static List<Rollable> piped(String text) {
        return Rollables.read(List.of("-"), new ByteArrayInputStream(typed(text).getBytes(UTF_8)), null);
    }

    private static String chances(List<Rollable> tables) {
        return tables.stream()
                .flatMap(table -> ((Odds.OfTable) table.odds()).rows().stream())
                .map(row -> row.text() + " " + row.chance().fraction().text())
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '^',
            quoteCharacter = '`',
            value = {
                "txt^01-60 Nothing / 61-90 Wolves / 91-00 Dragon^Nothing 3/5; Wolves 3/10; Dragon 1/10",
                "txt^Road / 01–99: 2d6 wolves, hungry / 00: Dragon^2d6 wolves, hungry 99/100; Dragon 1/100",
                "txt^d% / 00-09 Rare / 10-99 Plain^Rare 1/10; Plain 9/10",
                "txt^1-8. Miss / 9-0. Hit^Miss 4/5; Hit 1/5",
                "txt^Reaction (2d6) / 5 or less Hostile / 6 to 8 Unsure / 9+ Polite^Hostile 5/18; Unsure 4/9; Polite 5/18",
                "txt^2d2 Coins / 2 Tails / 3 Mixed / 4 Heads^Tails 1/4; Mixed 1/2; Heads 1/4",
                "txt^2d6 / 2, 12: Odd / 3-11: Plain^Odd 1/18; Plain 17/18",
                "txt^d66 / 11-26 Low / 31-66 High^Low 1/3; High 2/3",
                "txt^Loot / 1. Gold / 2. Gem^Gold 1/2; Gem 1/2",
                "txt^1-3~Storm / 4~Sun^Storm 3/4; Sun 1/4",
                "txt^Item~Weight / Gold~9 / Gem~1^Gold 9/10; Gem 1/10",
                "txt^Item    Weight / Old gold  9 / Gem     1^Old gold 9/10; Gem 1/10",
                "txt^Gold 87.5% / Gem (12.5%)^Gold 7/8; Gem 1/8",
                "txt^90% Gold / 10% Gem^Gold 9/10; Gem 1/10",
                "txt^10 gold / 50 gold / 3 arrows^10 gold 1/3; 50 gold 1/3; 3 arrows 1/3",
                "txt^2d6 gold / 10 silver / 20 copper^2d6 gold 1/3; 10 silver 1/3; 20 copper 1/3",
                "txt^text / 2-8 goblins / 1-4 orcs^2-8 goblins 1/2; 1-4 orcs 1/2",
                "txt^Roll, then flee / Stand^Roll, then flee 1/2; Stand 1/2",
                "md^| d20 | Weather | / |---|---| / | 1-3 | Storm | / | 4-9 | Rain | / | 10-20 | Sun |^Storm 3/20; Rain 3/10; Sun 11/20",
                "md^# Sky (2d4) /  / Roll once. /  / Roll | Sky / :-: | --- / **2** | *Storm* / 3–8 | a \\| b^Storm 1/16; a | b 15/16",
                "md^| Loot | / |---| / | Gold | / | Gem |^Gold 1/2; Gem 1/2",
                "md^## A / | d4 | X | / |-|-| / | 1 | a | / | 2-4 | b | /  / ## B / | Y | % | / |-|-| / | c | 40 | / | d | 60 |^a 1/4; b 3/4; c 2/5; d 3/5",
                "csv^2d6,Reaction / 2,Attacks / 3-5,Hostile / 6-8,Unsure / 9-11,Polite / 12,Friendly^Attacks 1/36; Hostile 1/4; Unsure 4/9; Polite 1/4; Friendly 1/36",
                "csv^Name;Weight;Roll (d6) / Axe;7;1-5 / Pin;1;6^Axe 5/6; Pin 1/6",
                "csv^Min,Max,Result / 1,3,Storm / 4,,Sun^Storm 3/4; Sun 1/4",
                "csv^1-3,Storm / 4,Sun^Storm 3/4; Sun 1/4",
                "csv^Wurf,Wetter / 1-3,Sturm / 4,Sonne^Sturm 3/4; Sonne 1/4",
                "csv^4dF,Fate / -4 to -1,Bad / 0,Even / +1 to +4,Good^Bad 31/81; Even 19/81; Good 31/81",
                "csv^text,weight / Gold,90% / Gem,10%^Gold 9/10; Gem 1/10",
                "csv^ID;Item;Rarity;Chance / 7;Gold;common;0,75 / 8;Gem;rare;0,25^Gold 3/4; Gem 1/4",
                "csv^text,weight / Gold,1.5 / text,weight / Gem,0.5^Gold 3/4; Gem 1/4",
                "json^" + FOUNDRY
                        + "{'text': 'Storm', 'weight': 9, 'range': [1, 3]}, {'name': '', 'description': '<p>Sun &amp; <b>wind</b></p>', 'weight': 1, 'range': [4, 20]}]}^Storm 3/20; Sun & wind 17/20",
                "json^{'formula': '', 'results': [{'text': 'a', 'weight': 3, 'range': [1, 1]}, {'text': 'b', 'range': [1, 1]}]}^a 3/4; b 1/4"
            })
    void aTableHasTheSameChancesFromAFileAndFromAPipe(String extension, String text, String chances)
            throws IOException {
        assertThat(chances(file(extension, text))).isEqualTo(chances);
        assertThat(chances(piped(text))).isEqualTo(chances);
    }

    @Test
    void theHeadingAndTheBulletsOfAMarkdownListAreNoRows() throws IOException {
        assertThat(chances(file("md", "# Loot / - Gold / - Gem"))).isEqualTo("Gold 1/2; Gem 1/2");
        assertThat(chances(file("md", "# Loot, 2d2 / - 2-3 Gold / - 4 Gem"))).isEqualTo("Gold 3/4; Gem 1/4");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '^',
            quoteCharacter = '`',
            value = {
                "txt^01-60 Nothing / 62-00 Wolves^t.txt:2: the ranges have a gap: d100 can give 61, which no row has",
                "txt^01-60 Nothing / 61-90 Wolves^d100 can give 91 to 100",
                "txt^01-60 Nothing / 55-00 Wolves^t.txt:2: the ranges overlap: 55 to 60 also picks 'Nothing'",
                "txt^1. a / 2. b / 4. c^d4 can give 3",
                "txt^d6 / 1 a / 2 b / 2 c / 4-6 d^overlap",
                "txt^2-6 Low / 7-12 High^the ranges start at 2",
                "txt^2 a / 3 b / 4 c / 5 d / 6 e / 7 f / 8 g^could be totals of a roll",
                "txt^1-3 Low / 4+ High^a range has no end",
                "txt^d6 / 1-3 Low / and so on / 4-6 High^t.txt:3: this line starts with no range",
                "txt^Gold~9 / Gem~1^could be weights",
                "txt^Gold 80% / Gem 10%^add up to 90%",
                "md^| d20 | Sky | / |-|-| / | 2-20 | Sun |^t.md:3: the ranges have a gap: d20 can give 1,",
                "csv^2d6,Mood / 2-6,Bad / 7-11,Good^2d6 can give 12",
                "csv^d6,Mood / 3-1,Bad / 4-6,Good^the range 3 to 1 runs backwards",
                "csv^2d6,Mood / 2,Bad / 5-Mar,Fair / 46181,Good^t.csv:4: the spreadsheet made the date '46181'",
                "csv^text,weight / Gold,90% / Gem,10^needs its % sign too",
                "csv^text,wieght / Gold,9 / Gem,1^wieght: unknown column of amounts",
                "csv^1-2,Low / d4,Mood / 3-4,High^this row is above the header row",
                "json^" + FOUNDRY + "{'text': 'a', 'range': [1, 9]}, {'text': 'b', 'range': [9, 20]}]}^overlap",
                "json^" + FOUNDRY + "{'text': 'a', 'range': [1, 19]}]}^1d20 can give 20"
            })
    void gapsOverlapsAndDoubtsAreErrors(String extension, String text, String message) {
        assertThatThrownBy(() -> file(extension, text))
                .isInstanceOf(InputException.class)
                .message()
                .containsPattern(phrase(message));
    }

    @Test
    void everyThrowOfTheDicePicksTheRowOfItsTotal() throws IOException {
        Rollable table =
                file("csv", "2d6,Mood / 9-12,Good / 2-5,Bad / 6-8,Fair").get(0);
        List<String> texts = new ArrayList<>();
        for (long first = 0; first < 6; first++) {
            for (long second = 0; second < 6; second++) {
                Iterator<Long> draws = List.of(first, second).iterator();
                texts.add(table.roll(bound -> draws.next()).text());
            }
        }
        assertThat(Collections.frequency(texts, "t (rolled 7 on 2d6): Fair")).isEqualTo(6);
        assertThat(texts).filteredOn(text -> text.endsWith("Bad")).hasSize(10);
        assertThat(texts).filteredOn(text -> text.endsWith("Good")).hasSize(10);
    }

    @Test
    void whatIsLeftOutOrCannotComeUpIsTold() throws IOException {
        assertThat(file("csv", "d4,Item,Price / 1-4,Gold,3 / 5+,Gem,9").get(0).warnings())
                .containsExactly("t.csv: these columns are not read: 'Price'", "t.csv:3: d4 never gives 5 or more");
    }
}
