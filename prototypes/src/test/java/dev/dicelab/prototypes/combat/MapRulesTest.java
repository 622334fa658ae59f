package dev.dicelab.prototypes.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.settings.InputException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs over small maps, played by hand. The whole deck is in the hand, and one strike kills any enemy. */
class MapRulesTest {
    private static final String CARDS = """
            strike: {cost: 1, copies: 2, rarity: starter, effects: [{damage: 5}], upgrade: {effects: [{damage: 8}]}},
            guard: {cost: 1, rarity: common, tags: [calm], effects: [{block: 4}]},
            jab: {cost: 0, rarity: common, effects: [{damage: 1}]},
            nova: {cost: 2, rarity: rare, price: 7, effects: [{damage: 20}]},
            soot: {unplayable: true, copies: 0},
            slime: {type: status, cost: 1, copies: 0, effects: []}""";

    /** The last floor is always a fight against the rat, which hits for 4. */
    private static Position map(String floors, String rooms, String... changes) {
        return Position.ofDeck(
                CARDS,
                Stream.concat(
                                Stream.of(
                                        "enemy=off",
                                        "bestiary={rat: R, bat: R, cat: R}"
                                                .replace("R", "{hp: 3, intents: [{effects: [{damage: 4}]}]}"),
                                        "run={keep: {hp: true, deck: true, dice: true}, gold: 30, floors: [" + floors
                                                + ", last], rooms: {last: {encounters: [rat]}, " + rooms + "}}"),
                                Stream.of(changes))
                        .toArray(String[]::new));
    }

    @Test
    void aFloorIsAChoiceOfRoomsAndOneDoorIsNone() {
        Position table =
                map("[den, well], well", "den: {encounters: [bat], gold: 5}, well: {effects: [{lose: {hp: 7}}]}");

        assertThat(table.legal("")).containsExactly("go den", "go well");
        table.take("go den", "end", "play strike");

        // The bat's 4 and the well's 7; then the last fight is on.
        assertThat(Stream.of("hero.hp", "hero.gold", "run.floor", "run.fight").map(table::has))
                .containsExactly(39, 35, 3, 2);
        assertThat(table.take("play strike").fight.outcome()).isEqualTo(Outcome.WIN);
        assertThat(Stream.of("floorsCleared", "fightsWon", "turns", "hpLost").map(table::measure))
                .containsExactly(3.0, 2.0, 3.0, 11.0);
    }

    @Test
    void aRoomCanLeadOnToOnlySomeRooms() {
        Position table = map("[a, b], [a, b, c]", "a: {next: [b, c, last]}, b: {}, c: {}");

        assertThat(table.take("go a").legal("")).containsExactly("go b", "go c");
    }

    @Test
    void doorsAreDrawnByWeightWithoutRepeats() {
        // The first of two is a with 3/6, b with 2/6 and c with 1/6. So {a, b} has 1/2 × 2/3 + 1/3 × 3/4 = 7/12,
        // {a, c} has 1/2 × 1/3 + 1/6 × 3/5 = 4/15, and {b, c} the other 3/20.
        Map<Set<String>, Double> shares = map("{draw: 2, from: {a: 3, b: 2, c: 1, d: 0}}", "a: {}, b: {}, c: {}, d: {}")
                .shares(table -> Set.copyOf(table.legal("")));

        assertThat(shares).hasSize(3);
        assertThat(shares.get(Set.of("go a", "go b"))).isCloseTo(7 / 12.0, within(0.012));
        assertThat(shares.get(Set.of("go a", "go c"))).isCloseTo(4 / 15.0, within(0.012));
    }

    @Test
    void aPoolGivesEachEncounterOnceBeforeAnyComesAgain() {
        Position table = map("den, den, den, den", "den: {encounters: [rat, bat, cat], refill: true}");

        Map<List<Integer>, Double> orders = table.shares(run -> IntStream.range(0, 3)
                .mapToObj(fight -> {
                    int encounter = run.fight.board.progress.encounter();
                    run.take("play strike");
                    return encounter;
                })
                .toList());

        assertThat(orders).hasSize(6).allSatisfy((order, share) -> {
            assertThat(order).doesNotHaveDuplicates();
            assertThat(share).isCloseTo(1 / 6.0, within(0.01));
        });
    }

    @Test
    void rewardsAreDrawnByRarityAndNeverAsStartersCursesOrUpgrades() {
        Map<String, Double> weighted = map("hoard", "hoard: {rewards: {cards: 1, from: {common: 80%, rare: 20%}}}")
                .shares(table -> table.legal("pick").get(0));
        Map<Set<String>, Double> all =
                map("hoard", "hoard: {rewards: {cards: 3}}").shares(table -> Set.copyOf(table.legal("")));

        assertThat(weighted).hasSize(3);
        assertThat(weighted.get("pick guard")).isCloseTo(0.4, within(0.012));
        assertThat(weighted.get("pick nova")).isCloseTo(0.2, within(0.012));
        assertThat(all).containsOnlyKeys(Set.of("pick guard", "pick jab", "pick nova", "skip"));
        assertThat(map("hoard", "hoard: {rewards: {cards: 1, from: calm}}")
                        .take("pick guard")
                        .hand())
                .containsExactly("strike", "strike", "guard");
    }

    @Test
    void aDrawWithAChanceIsOftenMissing() {
        assertThat(map("hoard", "hoard: {rewards: {cards: 1, chance: 30%}}")
                        .shares(table -> table.has("run.floor"))
                        .get(1))
                .isCloseTo(0.3, within(0.012));
    }

    @Test
    void aShopSellsWhatTheHeroCanPayForOnce() {
        Position table =
                map("shop, shop", "shop: {stock: {cards: 3, price: {common: 12}}, removal: 5 + 10 * run.removals}");

        assertThat(table.legal(""))
                .containsExactlyInAnyOrder("skip", "buy guard", "buy jab", "buy nova", "buy shop: removal");
        assertThat(table.read("item.price", "buy nova")).isEqualTo(7);
        table.take("buy shop: removal");
        assertThat(table.legal("")).containsExactly("remove strike");
        table.take("remove strike", "buy nova", "skip");

        // 30 - 5 - 7 = 18 is left, and a removal now takes 15.
        assertThat(table.read("item.price", "buy shop: removal")).isEqualTo(15);
        table.take("buy guard");
        assertThat(table.has("hero.gold")).isEqualTo(6);
        assertThat(table.hand())
                .as("with nothing left to afford, the shop is left")
                .containsExactly("strike", "guard", "nova");
    }

    @Test
    void aRestHealsOrUpgrades() {
        String rooms = "camp: {choices: {sleep: [{heal: hero.maxHp * 0.3}], smith: {upgrade: 1}}}";
        Position table = map("camp", rooms, "hero={hp: 20, maxHp: 50}");

        assertThat(table.legal("")).containsExactly("pick camp: sleep", "pick camp: smith");
        assertThat(table.read("item.hp", "pick camp: sleep")).isEqualTo(15);
        assertThat(table.read("item.upgrades", "pick camp: smith")).isEqualTo(1);
        assertThat(table.take("pick camp: smith").read("upgraded.damage", "upgrade strike"))
                .isEqualTo(8);
        assertThat(table.take("upgrade strike").hand()).containsExactly("strike", "strike+");
        assertThat(table.read("card.is.strike", "play strike+")).isEqualTo(1);
        assertThat(map("camp", rooms, "hero={hp: 20, maxHp: 50}")
                        .take("pick camp: sleep")
                        .has("hero.hp"))
                .isEqualTo(35);
    }

    @Test
    void anEventIsAChoiceAmongEffectsAndCanKill() {
        Supplier<Position> idol = () -> map("odd", "odd: {events: [idol]}", """
                run.events.idol={
                  pray: [{maxHp: 5}, {gain: soot}, {strength: 2}],
                  pay: {price: 31, effects: [{heal: 1}]},
                  beg: {if: hero.hp < 10, gold: 1},
                  bleed: [{lose: {maxHp: 10, gold: 99}}, {offer: {cards: 1, from: rare}}],
                  leap: [{lose: {hp: 50}}]}""");

        assertThat(idol.get().legal("")).containsExactly("pick idol: pray", "pick idol: bleed", "pick idol: leap");
        assertThat(idol.get().read("item.junk", "pick idol: pray")).isEqualTo(1);
        assertThat(Stream.of("hero.hp", "hero.maxHp", "hand.soot", "hero.strength")
                        .map(idol.get().take("pick idol: pray")::has))
                .containsExactly(55, 55, 1, 2);
        assertThat(Stream.of("hero.hp", "hero.gold", "hand.nova")
                        .map(idol.get().take("pick idol: bleed", "pick nova")::has))
                .containsExactly(40, 0, 1);
        Position dead = idol.get().take("pick idol: leap");
        assertThat(dead.fight.outcome()).isEqualTo(Outcome.LOSS);
        assertThat(Stream.of("floorsCleared", "fightsWon").map(dead::measure)).containsExactly(0.0, 0.0);
    }

    @Test
    void aRelicWorksFromWhenItIsFoundAndIsFoundOnce() {
        Position table =
                map("den, chest, chest, den", "den: {encounters: [rat, bat]}, chest: {rewards: {relics: 1}}", """
                relics={
                  Old Flask: {effects: [{gold: 7}], passives: {sip: {on: fightWon, effects: [{heal: 1}]}}},
                  Hide: {modifiers: {damageTaken: {add: -1}}},
                  Purse: {rarity: starter, passives: {wage: {on: floor, effects: [{gold: 2}]}}}}""");

        table.take("end", "play strike");
        String first = table.legal("pick").get(0);
        String second = table.take(first).legal("pick").get(0);
        table.take(second, "end", "play strike");

        assertThat(List.of(first, second)).containsExactlyInAnyOrder("pick Old Flask", "pick Hide");
        assertThat(Stream.of("hero.hp", "hero.gold", "hero.Old_Flask").map(table::has))
                .containsExactly(50 - 4 - 3 + 1, 30 + 7 + 5 * 2, 1);
    }

    @Test
    void aPotionIsDrunkOnceAndIsNoPlay() {
        Position table = map(
                "cache, cache",
                "cache: {rewards: {potions: 1}}",
                "run.potions=1",
                "potions.brew={effects: [{block: 9}]}",
                "hero.passives.count={on: play, effects: [{strength: 1}]}");

        // The second cache has nothing that the belt has room for.
        table.take("pick brew", "drink brew");

        assertThat(Stream.of("hero.block", "hero.strength", "run.potions", "energy")
                        .map(table::has))
                .containsExactly(9, 0, 0, 3);
        assertThat(table.legal("drink")).isEmpty();
    }

    @Test
    void equipmentCanBeFound() {
        Position table = map(
                "den, chest",
                "den: {encounters: [bat]}, chest: {rewards: {equipment: 1}}",
                "equipment.axe={rarity: common, effects: [{damage: 9}]}");

        assertThat(table.legal("play")).containsExactly("play strike");
        assertThat(table.take("play strike", "pick axe").legal("play")).containsExactly("play strike", "play axe");
    }

    @Test
    void whatIsDoneToTheDiceBetweenFightsStaysEvenWhereAFightsEtchingDoesNot() {
        Position table = map(
                "forge, den",
                "forge: {effects: [{etch: 1}, {scrape: 1}]}, den: {encounters: [bat]}",
                "dice.bone=[1, 2, blank]",
                "rules.etch={cost: 0}",
                "run.keep.dice=false",
                "cards.strike.copies=3");

        assertThat(table.legal("")).containsExactly("scrape bone 1", "scrape bone 2");
        table.take("scrape bone 1", "etch strike on bone 3", "etch strike on bone 1");
        assertThat(table.ring(0)).isEqualTo("[strike] 2 [strike]");
        table.take("play strike");

        assertThat(table.ring(0)).isEqualTo("- 2 [strike]");
        assertThat(table.hand()).containsExactly("strike", "strike");
    }

    @Test
    void actsFollowEachOtherWithRoomsOfTheirOwn() {
        Position table = map(
                "last",
                "",
                "run.floors=off",
                "run.acts={one: {floors: {1: last}}, two: {effects: [{heal: 3}], floors: {1-2: last, 2: well}, rooms: {last: {encounters: [bat]}, well: {}}}}");

        table.take("end", "play strike");

        assertThat(Stream.of("run.act", "run.floor", "run.floors", "hero.hp", "enemy.is.bat")
                        .map(table::has))
                .containsExactly(2, 2, 3, 49, 1);
    }

    @Test
    void aFloorHasTheSameLuckWhateverCameBefore() {
        String rooms = "den: {encounters: [bat]}, nook: {}, hoard: {rewards: {cards: 2}}";
        Position table = map("[den, nook], hoard", rooms);
        Position poorer = map("nook, hoard", rooms, "cards.nova=off", "cards.guard.cost=2");
        Set<List<String>> offers = new HashSet<>();

        for (int seed = 0; seed < 50; seed++) {
            table.fight.start(seed);
            List<String> afterAFight =
                    table.take("go den", "end", "play strike").legal("pick");
            table.fight.start(seed);
            poorer.fight.start(seed);

            assertThat(table.take("go nook").legal("pick")).isEqualTo(afterAFight);
            if (!afterAFight.contains("pick nova")) {
                assertThat(poorer.legal("pick"))
                        .as("a card less in the pool shifts no other")
                        .isEqualTo(afterAFight);
            }
            offers.add(afterAFight);
        }
        assertThat(offers).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a, a                        | a: {encounters: [rat]}                      | enter this room 2 times, and the pool has only 1
            a, a                        | a: {events: [idol]}                         | enter this room 2 times, and the pool has only 1
            a, a                        | a: {rewards: {relics: 1}}                   | the pool needs 2 and has only 1
            a                           | a: {rewards: {cards: 3, from: common}}      | 3 different ones are to be drawn, and the pool has only 2
            a                           | a: {stock: [{cards: 2, price: 1}, {cards: 2, price: 1}]} | together draw 4 different things from a pool of 3
            a                           | a: {stock: {cards: 1}}                      | 'guard' has no price
            a                           | a: {rewards: {cards: 1, from: comon}}       | did you mean 'common'
            a                           | a: {rewards: {cards: 1, from: upgraded}}    | only starters, upgrades and junk
            a                           | a: {rewards: {potions: 1}}                  | the prototype has none to draw
            a                           | a: {rewards: {cards: 1, relics: 1}}         | write a list of draws
            a, b                        | a: {next: [a]}, b: {}                       | cannot be finished from this room on floor 1
            {from: {a: 0}}              | a: {}                                       | cannot be finished, since this floor has no room
            []                          | a: {}                                       | cannot be finished, since this floor has no room
            {draw: 2, from: [a]}        | a: {}                                       | the floor has only 1
            lats                        | a: {}                                       | did you mean 'last'
            a                           | a: {effects: [{damage: 3}]}                 | write lose: {hp: 3}
            a                           | a: {effects: [{weak: 1}]}                   | 'to: self'
            a                           | a: {effects: [{add: soot}]}                 | write 'gain'
            a                           | a: {effects: [{draw: 1}]}                   | this needs a fight
            a                           | a: {effects: [{etch: 1}]}                   | this needs dice
            a                           | a: {encounters: [rat, rat]}                 | this encounter twice
            """)
    void aMapThatCannotBePlayedIsRefusedBeforePlay(String floors, String rooms, String words) {
        assertThatThrownBy(() -> map(floors, rooms, "run.events.idol={leave: []}", "relics.Hide={}"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            run.floors={1: last, 3: a}              | floor 2 is missing
            run.floors={1-2: a, 2-3: last}          | floor 2 is written twice
            run.floors=[a]                          | a run would have no fight
            run.encounters=[rat]                    | the rooms have the encounters
            run.only=1                              | no room of this floor has a fight
            run.only=bat                            | 'bat' is not known here
            cards.jab.effects=[{gain: guard}]       | only between the fights of a map
            cards.jab.upgrade=jab                   | its own upgrade
            counters.gold={}                        | has gold already
            relics.jab={}                           | has this name already
            """)
    void soIsAnyOtherSlip(String change, String words) {
        assertThatThrownBy(() -> map("a", "a: {}", change))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(words);
    }

    @Test
    void aPathThatCannotComeBackDoesNotCountAgainstAPool() {
        Position table = map("[a, b], [a, b]", "a: {encounters: [bat], next: [b, last]}, b: {}");

        assertThat(table.has("run.fights")).isEqualTo(2);
    }
}
