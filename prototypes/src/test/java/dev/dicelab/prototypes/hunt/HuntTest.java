package dev.dicelab.prototypes.hunt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.testing.Checked;
import dev.dicelab.testing.Fixtures;
import dev.dicelab.testing.Studies;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HuntTest {
    private static final String FORGE = "../examples/hunt/forge.yaml";
    private static final String PLANTED = "src/test/resources/planted/";

    /** It has no luck in it, and its enemy neither strikes nor dies. So each fight lasts its six turns. */
    private static final String STILL =
            "{game: combat, maxTurns: 6, hero: {hp: 1000}, enemy: {hp: 9999, intents: [{effects: []}]},"
                    + " counters: {lit: {max: 1}, fed: {max: 1}}, equipment: {club: {effects: [{damage: 10}]},"
                    + " staff: {copies: 0, effects: [{damage: 10}]}, %s}}";

    private static JsonNode hunt(String prototype, int games) {
        return Studies.experiment("hunt: " + prototype + ", games: " + games);
    }

    private static List<JsonNode> findings(JsonNode hunt, String kind) {
        return hunt.get("findings")
                .valueStream()
                .filter(found -> found.get("kind").asText().equals(kind))
                .toList();
    }

    private static List<String> cards(JsonNode hunt, String kind) {
        return findings(hunt, kind).stream()
                .map(found -> String.join("+", Studies.texts(found.get("cards"), "")))
                .toList();
    }

    @Test
    void aCombosSizeIsWhatThePairAddsBeyondItsParts() {
        JsonNode hunt = hunt(
                STILL.formatted("wick: {copies: 0, effects: [{damage: 1}, {lit: 1}]},"
                        + " bomb: {copies: 0, effects: [{damage: 2}, {damage: 20, if: self.lit}]}"),
                150_000);
        assertThat(cards(hunt, "combo")).containsExactly("wick+bomb");
        assertThat(findings(hunt, "combo").get(0).at("/size/value").asDouble()).isCloseTo(6 * 20, within(3.0));
    }

    @Test
    void onAMapALoopIsFoundThatOnlyAnUpgradeAndARelicMake() {
        JsonNode verdict = Checked.clause("check: no-endless-turn", """
{game: combat, hero: {hp: 30, hand: 3}, energy: {base: 2},
 cards: {hit: {rarity: starter, copies: 2, cost: 1, effects: [{damage: 3}]},
   spin: {rarity: rare, cost: 2, effects: [{damage: 1}, {move: {from: played, to: hand}}], upgrade: {cost: 1}}},
 relics: {Spring: {passives: {back: {on: played, effects: [{energy: 1}]}}}, Sponge: {effects: [{heal: 5}]}},
 run: {keep: {hp: true, deck: true}, floors: [den, den], rooms: {den: {effects: [{upgrade: 1}],
   rewards: [{cards: 1}, {relics: 1}], encounters: {rat: {hp: 20, intents: [{effects: [{damage: 2}]}]}}, refill: true}}}}""").only();

        assertThat(verdict.get("verdict").asText()).isEqualTo("fail");
        assertThat(verdict.findValue("found").toString())
                .contains("spin+", "Spring")
                .doesNotContain("Sponge");
    }

    @Tag("slow")
    @Test
    void theExampleActMeetsItsCharter() {
        assertThat(Studies.texts(
                        Checked.against("../examples/act/charter.yaml", Fixtures.ACT)
                                .experiment()
                                .get("verdicts"),
                        "/verdict"))
                .containsExactly("pass", "pass", "pass");
    }

    @Test
    void threeThatNeedEachOtherAreOneCombo() {
        JsonNode hunt = hunt(
                STILL.formatted("wick: {copies: 0, effects: [{lit: 1}]}, powder: {copies: 0, effects: [{fed: 1}]},"
                        + " bomb: {copies: 0, effects: [{damage: 50, if: self.lit and self.fed}]}"),
                150_000);
        assertThat(cards(hunt, "combo")).containsExactly("wick+powder+bomb");
        assertThat(cards(hunt, "dead")).isEmpty();
    }

    @Test
    void strongCardsThatMerelyAddUpAreNoComboThoughOnlyBothTogetherWin() {
        JsonNode hunt = Studies.experiment("games: 100000, set: {enemy.hp: 500}, hunt: "
                + STILL.formatted(
                        "axe: {copies: 0, effects: [{damage: 40}]}, pike: {copies: 0, effects: [{damage: 40}]}"));
        assertThat(cards(hunt, "combo")).isEmpty();
    }

    @Test
    void strengthIsNoComboWithTheStartingDecksPlainAttack() {
        JsonNode hunt = hunt(
                "{game: combat, hero: {hp: 60, hand: 5}, energy: {base: 3}, enemy: {hp: 110, intents: [{effects: [{damage: 8}]}]},"
                        + " cards: {hit: {cost: 1, copies: 5, effects: [{damage: 6}]}, guard: {cost: 1, copies: 5, effects: [{block: 5}]},"
                        + " rage: {cost: 1, copies: 0, type: power, effects: [{strength: 3}]}}}",
                150_000);
        assertThat(cards(hunt, "combo")).isEmpty();
    }

    @Test
    void aDominantCardsSizeIsItsLeadOverAGoodOne() {
        JsonNode hunt = hunt(STILL.formatted("axe: {copies: 0, effects: [{damage: 40}]}"), 100_000);
        assertThat(cards(hunt, "dominant")).containsExactly("axe");
        assertThat(findings(hunt, "dominant").get(0).at("/size/value").asDouble())
                .isCloseTo(6 * (40 - 10), within(3.0));
    }

    @Test
    void aRareJackpotIsASpikeAsOftenAsItComesUp() {
        JsonNode hunt = hunt(
                STILL.formatted("dice: {copies: 0, perFight: 1, effects: [{rows: [{weight: 1, effects: [{damage: 90}]},"
                        + " {weight: 9, effects: [{damage: 1}]}]}]}"),
                400_000);
        assertThat(cards(hunt, "spike")).containsExactly("dice");
        JsonNode share = findings(hunt, "spike").get(0).get("size");
        assertThat(0.1).isBetween(share.get("low").asDouble(), share.get("high").asDouble());
    }

    @Test
    void findingNothingSaysWhatWasSearched() {
        JsonNode hunt = hunt(STILL.formatted("flail: {copies: 0, effects: [{damage: 10}]}"), 50_000);
        assertThat(hunt.get("findings")).isEmpty();
        assertThat(hunt.at("/searched/pieces").asInt()).isEqualTo(3);
        assertThat(hunt.at("/searched/leastDecks").asInt()).isPositive();
        assertThat(hunt.at("/searched/comboBar").asDouble()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            free: {copies: 0, perTurn: any, effects: [{block: 1}]}                                   | free
            free: {copies: 0, perTurn: any, effects: [{strength: 1 + self.strength}, {damage: 1}]}  | free
            key: {copies: 0, effects: [{lit: 1}]}, free: {copies: 0, perTurn: any, if: self.lit, effects: [{block: 1}]} | key+free
            echo: {copies: 0, effects: [], passives: {again: {on: hit, effects: [{damage: 1}]}}}     | club+echo
            long: {copies: 0, perTurn: 300, effects: [{block: 1}]}                                   |
            dear: {copies: 0, perTurn: any, effects: [{lose: {hp: 1}}]}                              |
            """)
    void aTurnIsALoopOnlyIfNothingEndsIt(String equipment, String loop) {
        assertThat(cards(hunt(STILL.formatted(equipment), 40_000), "loop"))
                .isEqualTo(Stream.ofNullable(loop).toList());
    }

    @Test
    void aLoopOfTheRulesAloneNamesItsMoveAndNoCard() {
        JsonNode hunt = Studies.experiment("hunt: v26, games: 30000, set: {rules.nudge: {cost: 0, perTurn: off}}");
        assertThat(cards(hunt, "loop")).containsExactly("");
        assertThat(findings(hunt, "loop").get(0).at("/moves/0").asText()).startsWith("nudge");
    }

    @Test
    void theRelicsOfARunAreTriedTogether() {
        JsonNode hunt = hunt(
                "{game: combat, maxTurns: 6, hero: {hp: 50}, equipment: {club: {effects: [{damage: 10}]}},"
                        + " counters: {flint: {lasts: run}, keg: {lasts: run, passives: {bang: {on: turnEnd, if: self.flint, effects: [{damage: 20}]}}}},"
                        + " run: {keep: {hp: true}, encounters: [{hp: 50, intents: [{effects: []}]}, {hp: 9999, intents: [{effects: []}]}],"
                        + " rewards: {flint: {effects: [{flint: 1}]}, keg: {effects: [{keg: 1}]}, rest: {effects: [{heal: 9}]}}}}",
                100_000);
        assertThat(cards(hunt, "combo")).containsExactly("flint+keg");
        assertThat(cards(hunt, "dead")).isEmpty();
    }

    @Test
    void aCardThatBreaksTheGameIsNamedAndTheRestAreStillSearched() {
        JsonNode hunt = hunt(
                STILL.formatted("bad: {copies: 0, effects: [{damage: 6 / (3 - turn)}]},"
                        + " axe: {copies: 0, effects: [{damage: 40}]}"),
                100_000);
        assertThat(hunt.get("warnings").toString()).contains("equipment.bad.effects.0.damage: division by zero");
        assertThat(cards(hunt, "dominant")).containsExactly("axe");
    }

    @Tag("slow")
    @Test
    void aComboWithinOneResolveIsFoundThoughNothingPrintedShowsIt() {
        JsonNode hunt = hunt(
                "{extends: " + PLANTED + "witch.yaml, counters: {wet: {to: foe, lasts: turn}}, cards: {"
                        + "rain: {element: moon, cost: 1, copies: 0, effects: [{damage: 2}, {wet: 1}]},"
                        + " bolt: {element: sun, cost: 2, copies: 0, effects: [{damage: 3}, {damage: 25, if: foe.wet > 0}]}}}",
                1_000_000);
        assertThat(cards(hunt, "combo")).containsExactly("rain+bolt");
    }

    @Test
    void theExampleHasTheFaultsThatWereWrittenIntoIt() {
        JsonNode hunt = hunt(FORGE, 400_000);
        assertThat(cards(hunt, "loop")).containsExactly("Bellows+Tongs");
        assertThat(cards(hunt, "combo")).containsExactly("Smoke+Spark");
        assertThat(cards(hunt, "dead")).contains("Temper").doesNotContain("Bellows", "Smoke", "Hammer", "Apron");
        assertThat(cards(hunt, "outclassed")).contains("Mallet");
        assertThat(hunt.at("/builds/0/deck").has("Spark")).isTrue();
    }

    @Test
    void theLeastBudgetIsKeptAndGivesTheSameBytesOnAnyThreads() {
        String keys = "hunt: " + FORGE + ", games: 21000";
        JsonNode one = Studies.json(Studies.play(Studies.study(keys), 1));
        assertThat(Studies.json(Studies.play(Studies.study(keys), 3))).isEqualTo(one);
        assertThat(one.at("/experiments/0/searched/games").asLong()).isBetween(1L, 21_000L);
        assertThat(Studies.refusal("hunt: " + FORGE + ", games: 20999")).contains("budget", "at least 21,000");
    }

    @Test
    void aGameWithNoPoolIsRefused() {
        assertThat(Studies.refusal("hunt: pig")).contains("cards of a fight or a run");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        PLANTED + "pool.yaml, combo, oil+torch, dead, relicdust",
        PLANTED + "loop.yaml, loop, mason+moss, combo, oil+torch",
        PLANTED + "vow.yaml, dominant, vow, spike, vow",
        "v26, dominant, tremor, dominant, ''"
    })
    void whatAScriptOverlooksIsFoundAtTheDefaultBudget(
            String prototype, String kind, String cards, String also, String others) {
        JsonNode hunt = Studies.experiment("hunt: " + prototype);
        assertThat(cards(hunt, kind)).contains(cards);
        assertThat(cards(hunt, also)).contains(others);
        assertThat(cards(hunt, "combo")).isSubsetOf("oil+torch");
        assertThat(cards(hunt, "loop")).isSubsetOf("mason+moss");
    }

    private static JsonNode verdict(String equipment, String clause) {
        String keys = "check: " + STILL.formatted(equipment) + ", charter: {clauses: [{id: it, games: 100000, " + clause
                + "}]}";
        return Studies.json(Studies.play(keys)).at("/experiments/0/verdicts/0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check: no-broken-combo                                        | fail
            check: no-broken-combo, except: [wick, bomb]                  | pass
            check: no-broken-combo, except: [[wick, bomb]]                | pass
            check: no-broken-combo, except: [[wick, axe], [bomb, axe]]    | fail
            check: no-dominant-card                                       | fail
            check: no-dominant-card, except: axe                          | pass
            check: no-endless-turn                                        | pass
            check: no-endless-turn, set: {equipment.wick.perTurn: any}    | fail
            check: no-endless-turn, set: {equipment.wick.perTurn: any}, except: [wick] | pass
            check: no-endless-turn, set: {equipment.axe.effects: [{damage: 1 / self.fed}]}    | undecided
            """)
    void aClauseFailsOnWhatIsFoundAndNotMeant(String clause, String expected) {
        JsonNode verdict = verdict(
                "wick: {copies: 0, effects: [{lit: 1}]}, axe: {copies: 0, effects: [{damage: 40}]},"
                        + " bomb: {copies: 0, effects: [{damage: 30, if: self.lit}]}",
                clause);
        assertThat(verdict.get("verdict").asText()).as(verdict.toString()).isEqualTo(expected);
        assertThat(verdict.get("evidence").has("replay")).isEqualTo(expected.equals("fail"));
    }

    @Test
    void aMisspeltExceptionIsRefused() {
        assertThat(Studies.refusal(
                        "check: v26, charter: {clauses: [{id: it, check: no-dominant-card, except: [tremmor]}]}"))
                .contains("tremmor", "'tremor'");
    }
}
