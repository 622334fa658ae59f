package dev.dicelab.prototypes.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.prototypes.combat.state.Events;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The shipped examples, played by hand. All have V26's dice: number [1 - 2 - 3 -] and element
 * [fire - water air - earth]. Number face 1 with no card in slot 1 fires nothing.
 */
class ShippedExamplesTest {
    @Test
    void mosaicHitsHarderForEveryEtchedFace() {
        Position table = Position.builtIn("example-formula");
        assertThat(table.read("card.damage", "play mosaic in slot 1")).isEqualTo(1);

        // Two faces etched: 1 + 2 = 3, under fire, which does not match.
        table.take("etch spark on number 2", "etch spark on element 2");
        assertThat(table.read("card.damage", "play mosaic in slot 1")).isEqualTo(3);
        table.take("play mosaic in slot 1").finish(1, 1);
        assertThat(table.dealt()).isEqualTo(3);

        // Mosaic is itself the third: (1 + 3) × 2 under earth = 8.
        table.take("etch mosaic on number 4").roll(4, 6);
        assertThat(table.read("shown.damage")).isEqualTo(8);
        assertThat(table.take("resolve").dealt()).isEqualTo(3 + 8);
    }

    @Test
    void theRelicGivesBlockAndACardForEachScrape() {
        Position table = Position.builtIn("example-relic", "hero.hand=4", "rules.scrape.minFaces=1");
        table.take("scrape element 1");
        assertThat(table.has("hero.block")).isEqualTo(3);
        assertThat(table.hand()).hasSize(4 + 1);

        // The enemy's 7 less 3 Block.
        table.idle();
        assertThat(table.has("hero.hp")).isEqualTo(50 - 4);
        assertThat(table.has("hero.block")).isZero();
        assertThat(table.hand()).hasSize(4);
    }

    @Test
    void belowHalfHpTheBossScrapesTheBestFaceAndChangesItsIntents() {
        Position table = Position.builtIn("example-boss");
        // Each etched face has a chance of 1/6, so the best is inferno's 3 damage, not spark's 2.
        table.take("etch spark on number 2", "etch inferno on element 2");
        table.set("enemy.hp", 25);
        table.finish(1, 1);
        // Exactly half is not below half: the first intent dealt 7, and the second is shown.
        assertThat(table.read("enemy.phase")).isEqualTo(1);
        assertThat(table.read("incoming")).isEqualTo(5);

        // Spark, unmatched, leaves 23. The intent that was shown still fires: 50 - 7 - 5 = 38.
        List<String> writes = table.hear("write");
        table.finish(2, 3);
        assertThat(table.has("hero.hp")).isEqualTo(38);
        assertThat(table.read("enemy.phase")).isEqualTo(2);
        assertThat(table.ring(Position.ELEMENT)).isEqualTo("fire - water air - earth");
        assertThat(table.ring(Position.NUMBER)).isEqualTo("1 [spark] 2 - 3 -");
        assertThat(writes).containsExactly("write" + List.of(Position.ELEMENT, 1, Events.BY_GAME));

        // It guards and gains 1 Strength, then hits twice for 5 + 1.
        assertThat(table.read("incoming")).isZero();
        table.finish(1, 1);
        assertThat(table.has("enemy.block")).isEqualTo(4);
        assertThat(table.read("incoming")).isEqualTo(12);
        assertThat(table.finish(1, 1).has("hero.hp")).isEqualTo(38 - 12);
        assertThat(table.ring(Position.NUMBER)).isEqualTo("1 [spark] 2 - 3 -");
    }

    @Test
    void burnBitesAndHalvesOnEitherSide() {
        Position table = Position.builtIn("example-burn");
        // Inferno, matched: 2 damage and 4 Burn. The enemy burns for 4, then hits for 7.
        table.take("play inferno in slot 1").finish(1, 1);
        assertThat(table.dealt()).isEqualTo(2 + 4);
        assertThat(table.read("enemy.burn")).isEqualTo(2);

        // It burns for 2, hits for 2 and gives 3 Burn, which bites at the hero's upkeep and halves to 1.
        table.finish(1, 1);
        assertThat(table.dealt()).isEqualTo(2 + 4 + 2);
        assertThat(table.has("hero.hp")).isEqualTo(50 - 7 - 2 - 3);
        assertThat(table.read("hero.burn")).isEqualTo(1);

        // Each burns for a last 1, with a hit of 5 between.
        table.finish(1, 1);
        assertThat(table.has("hero.hp")).isEqualTo(38 - 5 - 1);
        assertThat(table.finish(1, 1).dealt()).isEqualTo(2 + 4 + 2 + 1);
        assertThat(table.read("enemy.burn") + table.read("hero.burn")).isZero();
    }

    @Test
    void scriptsSeeWhatTheDiceExampleCanBeExpectedToDeal() {
        Position table = Position.builtIn("example-dice");
        // The higher of 2d3 is 1, 2 or 3 in 1, 3 and 5 ways of 9.
        assertThat(table.read("card.damage", "play spark in slot 1")).isCloseTo(22.0 / 9, within(1e-12));
        // (6 + 2 × 2 + 2) / 4. The damage to oneself is not the card's damage.
        assertThat(table.read("card.damage", "play inferno in slot 1")).isEqualTo(3);
        // 4 dice, each a success half the time, for 2 each.
        assertThat(table.read("card.damage", "play tempest in slot 1")).isCloseTo(4, within(1e-12));
        assertThat(table.read("incoming")).isEqualTo(7);
        // 2d6 make 7 or more in 21 ways of 36.
        assertThat(table.finish(1, 1).read("incoming")).isCloseTo(9 * 21.0 / 36, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gauntlet|1 [inferno] 2 - 3 -|- [tremor] water air - earth|12",
                "gauntlet-reset|1 - 2 - 3 -|fire - water air - earth|14"
            })
    void theGauntletKeepsItsDiceAndTheResetOneGivesTheCardsBack(String name, String number, String element, int deck) {
        Position table = Position.builtIn(name, "run.offer=4");
        table.take("etch inferno on number 2", "etch tremor on element 2", "scrape element 1");
        // Inferno 3, then tremor 3 and 1 Strength. The scout hits for 4.
        table.finish(2, 2);
        assertThat(table.dealt()).isEqualTo(6);
        table.set("enemy.hp", 4);
        table.finish(2, 3);
        assertThat(table.legal(""))
                .containsExactlyInAnyOrder("pick mosaic", "pick gust", "pick glacier", "pick meteor", "skip");

        table.take("pick meteor");
        assertThat(table.read("run.fight")).isEqualTo(2);
        assertThat(table.has("enemy.hp")).isEqualTo(45);
        assertThat(table.has("hero.hp")).isEqualTo(80 - 4);
        assertThat(table.has("hero.strength")).isZero();
        assertThat(table.ring(Position.NUMBER)).isEqualTo(number);
        assertThat(table.ring(Position.ELEMENT)).isEqualTo(element);
        // V26's 13 cards and the meteor, less the two that are still on the dice.
        assertThat(table.hand()).hasSize(deck).contains("meteor");
    }
}
