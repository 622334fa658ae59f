package dev.dicelab.core.keys;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.dicelab.core.catalog.Header;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.testing.Document;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The schema and help of a game whose shapes are within themselves, and whose users name keys of their own. */
class DeclaredKeysTest {
    private static final Shape<List<Setting>> SPELLS =
            Shape.named("spells", () -> Shape.oneOrMore(Shape.map(DeclaredKeysTest.SPELL)));
    private static final Keys ECHO = Keys.of(
            Key.of("times", Shape.whole(1, 9), "How often.").needed(), Key.of("spells", SPELLS, "What is cast."));
    private static final Keys SPELL = Keys.of(
                    Key.of("burn", Shape.amount(99), "Hurts."), Key.of("echo", Shape.map(ECHO), "Casts again."))
            .andOwn(Shape.amount(99), "Adds to this curse.", "curses");
    private static final Keys DUEL =
            Keys.of(Key.of("opening", SPELLS, "Cast first."), Key.of("curses", Shape.byName(Shape.text()), "Yours."));
    private static final FileKeys FILE = new FileKeys(
            "duel",
            "A duel.",
            Header.KEYS.andCases(Header.GAME, Map.of("duel", DUEL)),
            List.of(builtIn("plain", "{game: duel}"), builtIn("cursed", "{game: duel, curses: {rot: Slow}}")),
            true);

    private static FileKeys.Parent builtIn(String name, String yaml) {
        return new FileKeys.Parent(name, YamlReader.file(yaml, name));
    }

    private static boolean isValid(String yaml) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(FILE.schema())
                .validate(Document.allIn("", yaml).get(0).root())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false|game: duel
            false|extends: Plain
            true|extends: cursed
            true|extends: mine.yaml
            true|game: duel, curses: {rot: Slow}
            """)
    void aKeyOfTheUsersOwnPassesOnlyWhereItCanHaveBeenDeclared(boolean valid, String header) {
        assertThat(isValid("{" + header + ", opening: [{echo: {times: 2, spells: {rot: 1d4}}}]}"))
                .isEqualTo(valid);
        assertThat(isValid("{" + header + ", opening: [{echo: {times: 2, spells: {burn: 1d4}}}]}"))
                .isTrue();
    }

    @Test
    void aNeededKeyIsAskedForOnlyWhereItCannotBeInherited() {
        assertThat(isValid("{extends: mine.yaml, opening: {echo: {}}}")).isTrue();
        assertThat(isValid("{extends: mine.yaml, opening: [{echo: {}}]}")).isFalse();
        assertThat(isValid("{extends: mine.yaml, opening: {echo: {times: off}}}"))
                .isFalse();
    }

    @Test
    void helpSpellsANamedShapeOutOnce() {
        assertThat(FILE.help())
                .containsOnlyOnce("Casts again.")
                .containsSubsequence("opening: <spells>", "<spells> is a map", "times (needed)", "NAME:");
    }
}
