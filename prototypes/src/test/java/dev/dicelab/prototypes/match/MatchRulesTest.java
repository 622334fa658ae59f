package dev.dicelab.prototypes.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.settings.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchRulesTest {
    private final DiceMatch game = new DiceMatch(2000, DiceMatch.FirstThrower.FIRST, 1000);
    private final Match match = new Match(game);
    private final List<int[]> events = new ArrayList<>();

    /** Starts with the first seat having thrown these faces. */
    private void lay(int... faces) {
        match.start(1);
        assertThat(match.mover()).isZero();
        match.dice.place(Throw.ALL, faces);
        match.listen((event, seat, second, third) -> events.add(new int[] {event, seat, second, third}));
    }

    private int[] actions() {
        int[] actions = new int[game.maxActions()];
        return Arrays.copyOf(actions, Actions.listAll(match, 2, actions));
    }

    private int action(String description) {
        return IntStream.of(actions())
                .filter(action -> match.describe(action).equals(description))
                .findFirst()
                .orElseThrow();
    }

    private static int points(String faces) {
        int[] counts = new int[6];
        faces.chars().forEach(face -> counts[face - '1']++);
        return Scoring.points(counts);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 100",
        "5, 50",
        "1155, 300",
        "111, 1000",
        "222, 200",
        "555, 500",
        "6666, 1200",
        "11111, 4000",
        "444444, 3200",
        "12345, 500",
        "23456, 750",
        "123456, 1500",
        "112345, 600",
        "234556, 800",
        "222333, 500",
        "223344, 0",
        "113355, 0",
        "12, 0",
        "22, 0",
        "1234, 0",
        "122345, 0"
    })
    void aHoldScoresByTheTableAndOnlyIfEveryDieDoes(String faces, int points) {
        assertThat(points(faces)).isEqualTo(points);
    }

    @Test
    void ofThe923MultisetsOfDice119Score() {
        Set<String> sets = new HashSet<>(Set.of(""));
        for (int dice = 0; dice < 6; dice++) {
            List.copyOf(sets)
                    .forEach(set -> "123456"
                            .chars()
                            .filter(face -> set.isEmpty() || face >= set.charAt(set.length() - 1))
                            .forEach(face -> sets.add(set + (char) face)));
        }
        sets.remove("");
        assertThat(sets).hasSize(923).filteredOn(set -> points(set) > 0).hasSize(119);
    }

    @ParameterizedTest
    @CsvSource({"1, 4, 6", "2, 16, 36", "3, 60, 216", "4, 204, 1296", "5, 600, 7776", "6, 1440, 46656"})
    void throwsBustAsOftenAsIsKnown(int dice, double busts, double all) {
        assertThat(Holds.bustChance(dice)).isEqualTo(busts / all);
    }

    @Test
    void actionsAreListedByVerbThenPointsThenFewestDiceThenLowestMask() {
        lay(5, 5, 1, 2, 2, 2);
        List<String> holds = List.of(
                "1 2 2 2 5 5",
                "1 2 2 2 5",
                "1 2 2 2",
                "2 2 2 5 5",
                "2 2 2 5",
                "1 5 5",
                "2 2 2",
                "1 5",
                "1",
                "5 5",
                "5");
        assertThat(IntStream.of(actions()).mapToObj(match::describe))
                .containsExactlyElementsOf(Stream.of(
                                holds.stream().map(hold -> "continue holding " + hold),
                                holds.stream().map(hold -> "pass holding " + hold),
                                Stream.of("pass holding nothing"))
                        .flatMap(Function.identity())
                        .toList());
        lay(2, 2, 2, 5, 5, 1);
        assertThat(IntStream.of(actions()).mapToObj(match::describe))
                .containsSequence("pass holding 2 2 2", "pass holding 1 5 5");
    }

    @Test
    void ofLikeDiceTheLowestAreHeld() {
        lay(2, 5, 3, 5, 4, 4);
        assertThat(Actions.detail(action("pass holding 5"))).isEqualTo(0b000010);
        assertThat(match.allows(Actions.of(DiceMatch.PASS, 0b001000))).isFalse();
        assertThat(match.allows(Actions.of(DiceMatch.CONTINUE, 0))).isFalse();
    }

    @Test
    void continuingThrowsTheRestOrAllSixWhenAllHaveScored() {
        lay(1, 2, 3, 4, 6, 6);
        match.apply(action("continue holding 1"));
        assertThat(events.get(0)).startsWith(DiceMatch.ROLL, 0, 0b111110);
        assertThat(events.get(0)[3] / 100_000).isEqualTo(1);
        events.clear();
        match.listen(null);
        lay(1, 2, 3, 4, 5, 6);
        match.apply(action("continue holding 1 2 3 4 5 6"));
        assertThat(events.get(0)).startsWith(DiceMatch.ROLL, 0, Throw.ALL);
    }

    @Test
    void passingBanksTheTurnAndABustLosesIt() {
        Set<Boolean> busted = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            match.start(seed);
            if (match.mover() == 0) {
                match.dice.place(Throw.ALL, new int[] {1, 1, 1, 5, 5, 2});
                match.apply(action("continue holding 1 1 1 5 5"));
                boolean bust = match.turnScore() == 0;
                busted.add(bust);
                if (!bust) {
                    assertThat(match.dice.face(5)).isIn(1, 5);
                    match.apply(action("pass holding nothing"));
                }
                assertThat(match.scores).containsExactly(bust ? 0 : 1100, 0);
            }
        }
        assertThat(busted).hasSize(2);
    }

    @Test
    void bankingTheTargetWinsAtOnce() {
        lay(1, 1, 1, 1, 2, 3);
        match.apply(match.defaultAction());
        double[] measures = new double[game.measures().size()];
        match.measure(measures, 0);
        assertThat(match.outcome()).isEqualTo(Outcome.WIN);
        assertThat(measures).containsExactly(1, 1, 0, 1, 2000, 0, 2000);
    }

    @Test
    void aMatchThatNobodyBanksInTimesOutWithNoWinner() {
        lay(1, 1, 1, 1, 2, 3);
        while (match.outcome() == Outcome.PLAYING) {
            match.apply(Actions.of(DiceMatch.PASS, 0));
        }
        double[] measures = new double[game.measures().size()];
        match.measure(measures, 0);
        assertThat(measures).startsWith(0, 0, 1, 1000);
    }

    @ParameterizedTest
    @CsvSource({"FIRST, 0", "SECOND, 1", "RANDOM, 0.5"})
    void theFirstThrowerIsDrawnUnlessTheFileSays(DiceMatch.FirstThrower rule, double secondSeatShare) {
        Match other = new Match(new DiceMatch(2000, rule, 1000));
        int[] second = {0};
        other.listen((event, seat, turn, unused) -> second[0] += event == DiceMatch.TURN_START && turn == 1 ? seat : 0);
        IntStream.range(0, 10_000).forEach(other::start);
        assertThat(second[0] / 10_000.0)
                .isCloseTo(secondSeatShare, within(rule == DiceMatch.FirstThrower.RANDOM ? 0.02 : 0));
    }

    @Test
    void aScriptReadsTheScoresAndTheHold() {
        lay(1, 5, 2, 2, 3, 3);
        match.scores[0] = 300;
        match.scores[1] = 700;
        int action = action("continue holding 1 5");
        assertThat(game.variables().stream()
                        .map(variable -> variable.name() + "="
                                + Numbers.plain(variable.reading().read(match, action), 4)))
                .containsExactly(
                        "score=300",
                        "theirScore=700",
                        "target=2000",
                        "turnScore=0",
                        "points=150",
                        "held=2",
                        "diceLeft=4",
                        "bustChance=0.1574");
    }
}
