package dev.dicelab.prototypes.combat;

import static dev.dicelab.prototypes.combat.Position.intent;
import static dev.dicelab.prototypes.combat.Position.withEmber;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectRulesTest {
    @Test
    void effectsApplyInOrder() {
        assertThat(withEmber("[{strength: 2}, {damage: 1}]").fireEmber().dealt())
                .isEqualTo(3);
        assertThat(withEmber("[{damage: 1}, {strength: 2}]").fireEmber().dealt())
                .isEqualTo(1);
    }

    @Test
    void diceAreRolledOnceBeforeTheMultiplierAndNeverGoBelowZero() {
        var shares = withEmber("[{strength: 10}, {damage: 1d4-2}]")
                .shares(p -> p.take("play ember in slot 1").finish(1, 1).dealt());
        assertThat(shares).containsOnlyKeys(20, 22, 24);
        assertThat(shares.get(20)).isCloseTo(0.5, within(0.015));
    }

    @Test
    void theMultiplierAppliesToEveryEffectAndStrengthAndDexterityComeAfterIt() {
        Position p = withEmber(
                "[{dexterity: 1}, {block: 3}, {strength: 1}, {damage: 3}, {thorns: 2}, {venom: 2}, {weak: 2}]",
                intent("[{damage: 20}]"));
        p.take("play ember in slot 1").finish(1, 1);
        assertThat(p.dealt()).isEqualTo((6 + 2) + 4 + 4);
        assertThat(50 - p.has("hero.hp")).isEqualTo(15 - (6 + 2));
        assertThat(p.has("enemy.weak")).isEqualTo(3);
    }

    @Test
    void aHalvedAmountIsRoundedDownAndZeroStillFires() {
        Position p = withEmber(
                "[{damage: 1}, {weak: 1}]", "rules.wheel={opposites: [[fire, water]]}", intent("[{damage: 8}]"));
        p.set("hero.strength", 4);
        assertThat(p.fireEmber().dealt()).isEqualTo(4);
        assertThat(p.has("hero.hp")).isEqualTo(42);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 5", "1, 0, 3", "0, 1, 7", "1, 1, 5", "9, 9, 5"})
    void weakAndVulnerableScaleDamageWhichIsRoundedDownOnce(int weak, int vulnerable, int damage) {
        Position p = new Position();
        p.set("hero.strength", 2);
        p.set("hero.weak", weak);
        p.set("enemy.vulnerable", vulnerable);
        assertThat(p.fireEmber().dealt()).isEqualTo(damage);
    }

    @Test
    void blockSoaksDamageFirstAndIsUsedUp() {
        assertThat(withEmber("[{block: 2}, {block: 3}]", intent("[{damage: 3}, {damage: 3}]"))
                        .fireEmber()
                        .has("hero.hp"))
                .isEqualTo(49);
    }

    @Test
    void thornsHitBackForEachHitEvenIfItWasBlocked() {
        Position p = withEmber("[{damage: 3}, {damage: 0}]");
        p.set("enemy.block", 10);
        p.set("enemy.thorns", 2);
        assertThat(p.fireEmber().dealt()).isZero();
        assertThat(p.has("hero.hp")).isEqualTo(46);
    }

    @Test
    void blockSoaksThornsAndNoStatusChangesThemNorDoTheyDrawThorns() {
        Position p = withEmber("[{block: 3}, {damage: 3}]");
        p.set("enemy.thorns", 8);
        p.set("enemy.strength", 5)
                .set("enemy.weak", 5)
                .set("hero.vulnerable", 5)
                .set("hero.thorns", 5);
        assertThat(p.fireEmber().has("hero.hp")).isEqualTo(45);
        assertThat(p.dealt()).isEqualTo(3);
    }

    @Test
    void aFoeThatFallsDoesNotHitBack() {
        Position p = new Position("enemy.hp=3");
        p.set("enemy.thorns", 99);
        assertThat(p.fireEmber().has("hero.hp")).isEqualTo(50);
    }

    @Test
    void frailCutsBlockAfterDexterityRoundedDown() {
        Position p = withEmber("[{block: 4}]", intent("[{damage: 10}]"));
        p.set("hero.dexterity", 3);
        p.set("hero.frail", 1);
        assertThat(p.fireEmber().has("hero.hp")).isEqualTo(50 - (10 - 5));
    }

    @Test
    void healingStopsAtTheStartingHp() {
        Position p = withEmber("[{heal: 4}]");
        p.set("hero.hp", 44);
        assertThat(p.fireEmber().has("hero.hp")).isEqualTo(48);
        assertThat(p.fireEmber().has("hero.hp")).isEqualTo(50);
    }

    @Test
    void strengthDexterityAndThornsAddUpAndLast() {
        Position p = withEmber("[{strength: 1}, {dexterity: 2}, {thorns: 3}]")
                .fireEmber()
                .fireEmber()
                .idle();
        assertThat(Stream.of("hero.strength", "hero.dexterity", "hero.thorns").map(p::read))
                .containsExactly(2.0, 4.0, 6.0);
    }

    @Test
    void weakVulnerableAndFrailAddTurnsToTheFoe() {
        Position p = new Position(intent("[{weak: 2}, {vulnerable: 3}, {frail: 4}]"))
                .idle()
                .idle();
        assertThat(Stream.of("hero.weak", "hero.vulnerable", "hero.frail", "enemy.weak")
                        .map(p::read))
                .containsExactly(3.0, 5.0, 7.0, 0.0);
    }

    @Test
    void venomAddsUpBitesPastBlockAndGoesDownByOne() {
        Position p =
                withEmber("[{venom: 3}]", intent("[{block: 50}]")).fireEmber().fireEmber();
        assertThat(p.dealt()).isEqualTo(3 + 5);
        assertThat(p.read("enemy.venom")).isEqualTo(4);
    }

    @Test
    void hugeAmountsDoNotOverflow() {
        Position p = withEmber(
                "[{strength: 10000d1000000}, {strength: 10000d1000000}, {strength: 10000d1000000}, {vulnerable: 1}, {damage: 1000000}]");
        assertThat(p.fireEmber().fight.outcome()).isEqualTo(Outcome.WIN);
    }
}
