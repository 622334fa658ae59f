package dev.dicelab.core.settings;

import static dev.dicelab.testing.Expected.phrase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.core.settings.Node.Mapping;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static Mapping read(String text) {
        return YamlReader.file(text, "f.yaml");
    }

    private static String text(Mapping tree) {
        return YamlWriter.inline(Trees.pruned(tree));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{a: {x: 1, y: 2}}|{a: {y: 3}}|{a: {x: 1, y: 3}}",
                "{a: [1, 2]}|{a: [3]}|{a: [3]}",
                "{a: 1, b: 2}|{c: 3, a: 4}|{a: 4, b: 2, c: 3}",
                "{a: {x: 1}, b: 2}|{a: off}|{b: 2}",
                "{a: {x: 1}, b: 2}|{\"a\": \"off\"}|{b: 2}",
                "{a: true, b: 1}|{a: false, b: no}|{a: false, b: no}",
                "{a: off, b: 2}|{a: 1}|{b: 2, a: 1}"
            })
    void extendsMergesMapsAndReplacesTheRest(String parent, String child, String merged) {
        assertThat(text(Merge.of(read(parent), read(child)))).isEqualTo(merged);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.x=5|{a: {x: 5, y: [{d: 1}, 2]}, v1.2: {z: 1}}",
                "a.y.0.d=1d4|{a: {x: 1, y: [{d: 1d4}, 2]}, v1.2: {z: 1}}",
                "a.y.0=off|{a: {x: 1, y: [2]}, v1.2: {z: 1}}",
                "a={y: [7, 8]}|{a: {x: 1, y: [7, 8]}, v1.2: {z: 1}}",
                "a=off|{v1.2: {z: 1}}",
                "v1.2.z=2|{a: {x: 1, y: [{d: 1}, 2]}, v1.2: {z: 2}}",
                "n.m=1|{a: {x: 1, y: [{d: 1}, 2]}, v1.2: {z: 1}, n: {m: 1}}"
            })
    void aChangeReachesItsPath(String change, String changed) {
        assertThat(text(Change.parse("--set", change).applyTo(read("{a: {x: 1, y: [{d: 1}, 2]}, v1.2: {z: 1}}"))))
                .isEqualTo(changed);
    }

    @Test
    void aFileTakesThePlaceOfTheWholeValue(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("ogre.yaml"), "hp: 9");
        assertThat(text(Change.parse("--set", "a=@" + file).applyTo(read("a: {hp: 1, x: 2}"))))
                .isEqualTo("{a: {hp: 9}}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: {x: 007, y: no}",
                "---\na:   # note\n  x: '007'\n\n  y: \"no\"\n...\n",
                "a:\n\u00A0\u00A0x: 007\n\u00A0\u00A0y: no\n---\n",
                "{\n\t\"a\":{\n\t\t\"x\":\t\"007\",\n\t\t\"y\":\"no\",\n\t}\n}",
                "a: {<<: {x: 007, y: 1}, y: no}"
            })
    void yamlAndJsonAreReadAsPeopleTypeThem(String text) {
        assertThat(text(read(text))).isEqualTo("{a: {x: 007, y: no}}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a: 1\\nb: 2\\na: 3|f.yaml:3: a: the key is repeated; it is also on line 1",
                "a:\\n  b:\\nc: 1|f.yaml:2: a.b: the value is empty",
                "a: {hp:44}|f.yaml:1: a.hp:44: a ':' needs a space after it",
                "a: 1\\n---\\nb: 2|f.yaml:3: a second document",
                "a: [1, 2\\nb: 3|that starts on line 1",
                "a: !known and x|f.yaml:1: a: text that starts with '!'",
                "a: &x [*x]|no anchor &x",
                "a: 1\\nb: \"C:\\Users\"|f.yaml:2: not valid YAML: in double quotes a backslash",
                "- 1|expected lines of 'key: value'",
                "`# nothing`|the file is empty"
            })
    void faultsNameTheFileLineAndKey(String text, String message) {
        assertThatThrownBy(() -> read(text.replace("\\n", "\n")))
                .isInstanceOf(InputException.class)
                .message()
                .containsPattern(phrase(message));
    }

    @Test
    void filesPastALimitAreRefused() {
        StringBuilder laughs = new StringBuilder("a0: &a0 [x, x]\n");
        IntStream.range(1, 40).forEach(i -> laughs.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1)));
        assertThatThrownBy(() -> read(laughs.toString())).hasMessageContaining("more than 200,000 values");
        assertThatThrownBy(() -> read("a: " + "[".repeat(10_000))).hasMessageContaining("nested more than 50 deep");
    }

    @ParameterizedTest
    @CsvSource({"010, 10", "3.0, 3", "'\"4\"', 4", "1e3, 1000", "10_000, 10000", "+5, 5"})
    void aWholeNumberIsReadInDecimal(String text, int value) {
        assertThat(Setting.root(read("a: " + text)).get("a").integer(0, 99_999)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({"0x40, 64", "0xfF, 255", "0o100, 64"})
    void yamlsOtherBasesAreNumbersAndKeepTheirTextAsNames(String text, int value) {
        Setting setting = Setting.root(read("a: " + text)).get("a");
        assertThat(setting.integer(0, 99_999)).isEqualTo(value);
        assertThat(setting.text()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.5", "-1", "4294967297", "1,000", "0x", "-0x10", "0o8", "60%", "true", "[1]", "1e99"})
    void anythingElseIsNoWholeNumber(String text) {
        assertThatThrownBy(() -> Setting.root(read("a: " + text)).get("a").integer(0, 99_999))
                .hasMessageStartingWith("f.yaml:1: a: expected a whole number from 0 to 99999");
    }

    @Test
    void aMisspeltKeyIsAnErrorEvenWhenItIsSetToOff() {
        Setting merged = Setting.root(Merge.of(read("etch: 1"), read("ecth: off")));
        assertThatThrownBy(() -> merged.allow("etch", "scrape"))
                .hasMessage("f.yaml:1: ecth: unknown key; did you mean 'etch'?");
        assertThatThrownBy(merged::entries).hasMessageContaining("no such entry to switch off; did you mean 'etch'?");
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        Mapping tree = read(
                "{name: 'off', 'a: b': ['null', '#x', \"two\\nlines\", '', '@at', é🎲], '<<': {}, e: [], long: {x: {y: ["
                        + "word, ".repeat(40) + "end]}}}");
        assertThat(Trees.same(read(YamlWriter.file(tree)), tree)).isTrue();
    }

    @Test
    void aDifferenceExtendsOneTreeIntoTheOther() {
        assertThat(YamlWriter.inline(Trees.difference(
                        read("{a: {x: 1, y: 2}, b: [1, 2], c: 1.0, d: 4}"),
                        read("{a: {x: 1, y: 3}, b: [1, 5], c: 1}"))))
                .isEqualTo("{a: {y: 3}, b: [1, 5], d: off}");
    }
}
