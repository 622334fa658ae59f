package dev.dicelab.prototypes.combat;

import static dev.dicelab.testing.Expected.phrase;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.prototypes.combat.sheet.CardSheet;
import dev.dicelab.prototypes.combat.sheet.Headings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CardSheetTest {
    private static final String CLEAN =
            "{épée: {element: fire, cost: 1, copies: 3, effects: [{damage: 2}, {weak: 1}]}, 007: {element: no, cost: 0, copies: 1, effects: [{weak: 1d4}]}}";
    private static final String SHEET = "name,element,cost,copies,damage,weak\népée,fire,1,3,2,1\n007,no,0,1,0,1d4\n";

    private static final Headings HEADINGS = new Headings(
            Setting.root(YamlReader.file("slots: 1", "test")),
            List.of(
                    "damage",
                    "block",
                    "heal",
                    "strength",
                    "dexterity",
                    "thorns",
                    "weak",
                    "vulnerable",
                    "frail",
                    "venom",
                    "draw",
                    "energy"),
            true,
            false,
            List.of(),
            List.of(),
            List.of());

    @TempDir
    Path folder;

    private String read(byte[] bytes) throws IOException {
        Files.write(folder.resolve("cards.csv"), bytes);
        return YamlWriter.inline(
                Faults.gather(faults -> CardSheet.read(Setting.option("test", "cards.csv"), folder, HEADINGS, faults)
                        .cards()));
    }

    private static String noted(String first, String second) {
        return SHEET.replace("weak\n", "weak,notes\n")
                .replace("2,1\n", "2,1," + first + "\n")
                .replace("1d4\n", "1d4," + second + "\n");
    }

    @Test
    void nothingThatMayBeACardOrItsCopiesIsPassedOver() {
        Map.of(
                        noted("\"", "\""),
                        "cards.csv:2: a quote mark in column 7 makes one cell of the rows below it",
                        "ash,Fire,2,1,3,\n" + SHEET,
                        "cards.csv:1: this card is above the header row",
                        SHEET + "ÉPÉE,fire,1,1,1,\n",
                        "is also on line 2")
                .forEach((sheet, message) -> assertThatThrownBy(() -> read(sheet.getBytes(UTF_8)))
                        .message()
                        .containsPattern(phrase(message)));
    }

    @ParameterizedTest
    @CsvSource({"windows-1252,2", "windows-1251,3", "Shift_JIS,3", "UTF-16LE,1"})
    void anEncodingIsNeverGuessed(String charset, int line) {
        assertThatThrownBy(() -> read(SHEET.replace("007", "Огонь").getBytes(Charset.forName(charset))))
                .hasMessageContaining("cards.csv:" + line + ": this is not UTF-8 text")
                .hasMessageContainingAll("CSV UTF-8", ".xlsx");
    }

    static Stream<byte[]> savedForms() {
        return Stream.concat(
                Stream.of(
                        ("\uFEFF" + SHEET.replace(',', '\t')).getBytes(UTF_16LE),
                        ("\uFEFF" + SHEET).getBytes(UTF_16BE),
                        ("\uFEFF" + SHEET).getBytes(Charset.forName("UTF-32LE"))),
                Stream.of(
                                SHEET,
                                "\uFEFF" + SHEET.replace("\n", "\r\n"),
                                SHEET.replace('\n', '\r'),
                                "```csv\n" + SHEET + "```\n",
                                SHEET.replace(",3,", ",\"3,0\",")
                                        .replace(",2,", ",２,")
                                        .replace(",0,1d4", ", - ,1d4"),
                                SHEET.replace("\n007", "\nName,Element,Cost,Copies,Damage,Weak\n007")
                                        + "Total,,1,4,2,\n",
                                SHEET.replace("weak\n", "weak,notes\n,,,,,,the fire cards\n"),
                                Normalizer.normalize(SHEET, Normalizer.Form.NFD),
                                SHEET.replace("weak\n", "weak,Remarks,# Rarity\n")
                                        .replace("2,1\n", "2,1,fine,rare\n"),
                                noted("\"Cheap\" and steady", "").replace(',', '\t'),
                                noted("\"Big", "6\"").replace(',', '\t'),
                                noted("\"", "\"").replace(',', '\t'),
                                noted("\"two\nlines\"", "").replace(',', '\t'),
                                noted("\"Tried:\n1, 2, 3, 4, 5, 6, 7 and 8\"", ""),
                                "sep=;\n" + SHEET.replace(',', ';').replace(";3;", ";3,0;"),
                                "My cards, draft 2\n,,,\n\n"
                                        + SHEET.replace("\n007", "\n,,,,,\n007").replace(",3,", ",3.00,"),
                                ", Name ,ELEMENT,Cost,Copies,,Damage,Weak,Notes\n,épée, fire ,1,3,,2,1,\"good,\nreally\"\n,\"007\",no,0,1,,,1d4",
                                "name,element,cost,copies,effects\népée,fire,1,3,Damage 2; weak: 1\n007,no,0,1,\"[{weak: 1d4}]\"\n")
                        .map(text -> text.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void aSheetReadsTheSameHoweverItWasSaved(byte[] bytes) throws IOException {
        assertThat(read(bytes)).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "damage|damge|cards.csv:1: damge: unknown column; did you mean 'damage'?",
                "element|elemnt|cards.csv:1: elemnt: unknown column; did you mean 'element'?",
                "weak|damage|cards.csv:1: damage: the column is repeated",
                "007|épée|cards.csv:3: name: 'épée' is also on line 2",
                "007|``|cards.csv:3: name: this row has no card name",
                "007,no,0|Sum,,2|cards.csv:3: element: the cell is empty",
                "fire,1,3|fire,1,|cards.csv:2: copies: the cell is empty",
                "1d4|1d4,9|cards.csv:3: '9' is in column 7, which has no heading",
                "3,2|3,1.000|cards.csv:2: damage: '1.000' could be thousands or decimals",
                "007|\"007|cards.csv:3: a quoted cell in this row is not closed"
            })
    void whatIsAmbiguousIsRefusedWithItsLine(String text, String replacement, String message) {
        assertThatThrownBy(() -> read(SHEET.replace(text, replacement).getBytes(UTF_8)))
                .isInstanceOf(InputException.class)
                .message()
                .containsPattern(phrase(message));
    }
}
