package dev.dicelab.prototypes.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.prototypes.combat.state.Events;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaceEffectsTest {
    private static final String NUMBER = "1 [ember] 2 - - [mist]";
    private static final String ELEMENT = "fire - water - - earth";

    /** The enemy does this to dice that start with two cards on them. */
    private static Position intending(String effects) {
        return new Position(
                "dice.number=[1, {card: ember}, 2, blank, blank, {card: mist}]", Position.intent("[" + effects + "]"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{scrape: {}}|- [ember] 2 - - [mist]|",
                "{scrape: {if: face.etched}}|1 - 2 - - [mist]|",
                "{scrape: {best: card.block}}|1 [ember] 2 - - -|",
                "{scrape: {if: card.is.water}}|1 [ember] 2 - - -|",
                "{scrape: {if: card.is.ember and card.cost == 1}}|1 - 2 - - [mist]|",
                "{scrape: {if: face.base, best: odds}}||fire - water - - -",
                "{scrape: {if: die == element and face.shown}}||fire - - - - earth",
                "{scrape: {die: element, if: face.etched}}||",
                "{scrape: {die: element}, times: 5}||- - - - - earth",
                "{write: {base: wild}}||fire wild water - - earth",
                "{write: {base: 2, best: face}}|1 [ember] 2 - 2 [mist]|",
                "{write: {base: fire, best: odds}}||fire - water - fire earth",
                "{write: {card: mist}}|1 [ember] 2 [mist] - [mist]|",
                "{write: {base: fire, onto: written}}||fire - fire - - earth",
                "{swap: [{if: card.is.ember}, {if: card.is.mist}]}|1 [mist] 2 - - [ember]|",
                "{swap: [{if: card.is.ember}, {die: element}]}|1 - 2 - - [mist]|fire [ember] water - - earth",
                "{swap: [{die: number, if: face.base}, {die: element}]}||"
            })
    void aSelectorChoosesTheFace(String effect, String number, String element) {
        Position table = intending(effect).finish(1, 3);
        assertThat(table.ring(Position.NUMBER)).isEqualTo(number == null ? NUMBER : number);
        assertThat(table.ring(Position.ELEMENT)).isEqualTo(element == null ? ELEMENT : element);
        assertThat(table.read("faces.blank"))
                .isEqualTo((double) (table.ring(Position.NUMBER) + table.ring(Position.ELEMENT))
                        .chars()
                        .filter(c -> c == '-')
                        .count());
    }

    @Test
    void aRandomFaceIsDrawnEvenlyFromThoseThatPass() {
        assertThat(intending("{scrape: {if: face.etched, best: random}}")
                        .shares(table -> table.finish(1, 3).ring(Position.NUMBER)))
                .containsOnlyKeys("1 - 2 - - [mist]", "1 [ember] 2 - - -")
                .allSatisfy((ring, share) -> assertThat(share).isCloseTo(0.5, within(0.0142)));
    }

    @Test
    void aSwapNeverLeavesADieWithNoWrittenFace() {
        Position table = new Position(
                "dice.number=[{card: ember}, blank]", Position.intent("[{swap: [{die: number}, {die: element}]}]"));
        assertThat(table.idle().ring(Position.NUMBER)).isEqualTo("[ember] -");
    }

    @Test
    void whatTheEnemyScrapesIsTheGamesDoingAndSetsOffNoRelic() {
        Position table = Position.withEmber(
                "[{scrape: {die: element}}]",
                Position.intent("[{scrape: {die: element}}]"),
                "hero.passives.relic={on: scrape, effects: [{strength: 1}]}");
        List<String> writes = table.hear("write");
        table.fireEmber();
        assertThat(writes)
                .containsExactly(
                        "write" + List.of(Position.ELEMENT, 0, Events.BY_HERO),
                        "write" + List.of(Position.ELEMENT, 2, Events.BY_GAME));
        assertThat(table.has("hero.strength")).isEqualTo(1);
    }

    @Test
    void aCardThatScrapesTheShownFaceDoesNotStopWhatIsOnIt() {
        Position table =
                Position.withEmber("[{scrape: {die: element, if: face.shown}}]", Position.intent("[{damage: 7}]"));
        table.take("etch mist on element 2", "play ember in slot 1").finish(1, 2);
        assertThat(table.ring(Position.ELEMENT)).isEqualTo(ELEMENT);
        assertThat(table.has("hero.hp")).isEqualTo(50 - (7 - 5));
    }
}
