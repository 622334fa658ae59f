package dev.dicelab.core.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.core.catalog.Header;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeysTest {
    private static final Key<Integer> HP =
            Key.of("hp", Shape.whole(1, 99), "Health.").needed();
    private static final Key<Integer> HAND =
            Key.of("hand", Shape.whole(0, 9), "Cards.").orElse(5);
    private static final Key<List<String>> SUITS =
            Key.of("suits", Shape.oneOrMore(Shape.word(List.of("cups", "coins"))), "Suits.");
    private static final Keys KEYS = Keys.of(HP, HAND, SUITS);

    private static Setting file(String yaml) {
        return Setting.root(YamlReader.file(yaml, "f.yaml"));
    }

    @Test
    void aKeyThatIsLeftOutOrOffHasItsDefault() {
        assertThat(HAND.in(file("hand: 2"))).isEqualTo(2);
        assertThat(HAND.in(file("hp: 2"))).isEqualTo(5);
        assertThat(HAND.in(file("hand: Off"))).isEqualTo(5);
        assertThatThrownBy(() -> HAND.neverOff("0").in(file("hand: off")))
                .hasMessage("f.yaml:1: hand: this cannot be off; write 0");
    }

    @Test
    void aWordIsReadAsItIsDeclared() {
        assertThat(SUITS.in(file("suits: Cups"))).containsExactly("cups");
    }

    @Test
    void oneReadingTellsAllFaults() {
        Setting file = file("hand: 10\nsuit: [cups]");
        assertThatThrownBy(() -> file.readAll(map -> List.of(HP.in(KEYS.check(map)), HAND.in(map), SUITS.in(map))))
                .hasMessageContainingAll(
                        "hp: this key is missing",
                        "f.yaml:1: hand: expected a whole number from 0 to 9, found '10'",
                        "f.yaml:2: suit: unknown key; did you mean 'suits'?");
    }

    @Test
    void theDeclaredHeaderIsTheOneThatReadersAllow() {
        assertThat(Header.KEYS.names()).containsExactly("$schema", "format", "extends", "game", "name", "description");
        assertThatThrownBy(() -> Keys.of().checkFile(file("zzzzzzzz: 1")))
                .hasMessageEndingWith("expected format, extends, game, name or description");
    }
}
