package dev.dicelab.prototypes.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceHallTest {
    private static final long ANN = 7;
    private static final long BO = 9;

    private final DiceHall hall = new DiceHall("1");
    private final List<MatchEvent> events = new ArrayList<>();
    private final Runnable stopListening = hall.listen(events::add);

    /** Both seats have dice that always show these faces. */
    private static MatchOptions showing(int... faces) {
        MatchOptions options =
                MatchOptions.defaults().with("firstThrower", "first").withStake(50);
        for (int face = 1; face <= 6; face++) {
            options = options.with(
                    "dice.d" + face + ".weights", "[" + "0, ".repeat(face - 1) + "1" + ", 0".repeat(6 - face) + "]");
        }
        String names = IntStream.of(faces).mapToObj(face -> "d" + face).toList().toString();
        return options.with("seats", "{first: {dice: " + names + "}, second: {dice: " + names + "}}");
    }

    /** Name, seat, turn, roll, totalScore, reason, turnScore, points, rolledMask and heldMask. */
    private List<String> heard() {
        List<String> lines = events.stream()
                .map(event -> event instanceof MatchEvent.Progress p
                        ? Stream.of(
                                        p.name(),
                                        p.seat(),
                                        p.turn(),
                                        p.roll(),
                                        p.totalScore(),
                                        p.reason(),
                                        p.turnScore(),
                                        p.points(),
                                        p.rolledMask(),
                                        p.heldMask())
                                .map(String::valueOf)
                                .collect(Collectors.joining(","))
                        : event.name())
                .toList();
        events.clear();
        return lines;
    }

    private MatchEvent last() {
        return events.get(events.size() - 1);
    }

    @Test
    void everyEventOfAMatchHasTheFieldsOfTheTable() {
        long match = hall.start(ANN, BO, showing(1, 5, 2, 2, 3, 4).withTargetScore(200));
        assertThat(events.get(0)).isEqualTo(new MatchEvent.Start(match, ANN, BO, 200));
        assertThat(heard())
                .containsExactly(
                        "diceMatchStart", "diceTurnStart,0,1,0,0,,0,0,0,0", "diceRoll,0,1,1,0,rolled,0,0,63,0");

        assertThat(hall.move(match, ANN, 1, 1, DiceHall.Verb.CONTINUE, 0b1)).isTrue();
        assertThat(((MatchEvent.Progress) last()).faces()).containsExactly(1, 5, 2, 2, 3, 4);
        hall.move(match, ANN, 1, 2, DiceHall.Verb.PASS, 0b10);
        assertThat(heard())
                .containsExactly(
                        "diceMove,0,1,1,0,continue,100,100,0,1",
                        "diceRoll,0,1,2,0,rolled,100,0,62,0",
                        "diceMove,0,1,2,150,pass,150,50,0,2",
                        "diceTurnEnd,0,1,2,150,pass,150,150,0,2",
                        "diceTurnStart,1,2,0,0,,0,0,0,0",
                        "diceRoll,1,2,1,0,rolled,0,0,63,0");

        hall.move(match, BO, 2, 1, DiceHall.Verb.CONTINUE, 0b11);
        assertThat(((MatchEvent.Progress) events.get(0)).player()).isEqualTo(BO);
        assertThat(heard())
                .containsExactly(
                        "diceMove,1,2,1,0,continue,150,150,0,3",
                        "diceRoll,1,2,2,0,bust,150,0,60,0",
                        "diceTurnEnd,1,2,2,0,bust,150,0,0,0",
                        "diceTurnStart,0,3,0,150,,0,0,0,0",
                        "diceRoll,0,3,1,150,rolled,0,0,63,0");

        hall.move(match, ANN, 3, 1, DiceHall.Verb.PASS, 0b1);
        assertThat(last()).isEqualTo(new MatchEvent.End(match, ANN, BO, 0, "won", 250, 0, 100, 0));
        assertThat(heard())
                .containsExactly(
                        "diceMove,0,3,1,250,pass,100,100,0,1", "diceTurnEnd,0,3,1,250,won,100,100,0,1", "diceMatchEnd");
    }

    @Test
    void aRejectedOrDuplicateMoveChangesNothingAndEmitsNothing() {
        long match = hall.start(ANN, BO, showing(1, 1, 2, 2, 3, 4));
        assertThat(hall.move(match, ANN, 1, 1, DiceHall.Verb.CONTINUE, 0b10))
                .as("either of two like dice")
                .isTrue();
        MatchStatus before = hall.status(match).orElseThrow();
        assertThat(before.rolledMask()).isEqualTo(0b111101);
        assertThat(before.holds()).containsExactly(0b1);
        events.clear();
        assertThat(List.of(
                        hall.move(match, ANN, 1, 1, DiceHall.Verb.CONTINUE, 0b1),
                        hall.move(match, ANN, 2, 2, DiceHall.Verb.CONTINUE, 0b1),
                        hall.move(match, BO, 1, 2, DiceHall.Verb.CONTINUE, 0b1),
                        hall.move(match + 1, ANN, 1, 2, DiceHall.Verb.CONTINUE, 0b1),
                        hall.move(match, ANN, 1, 2, DiceHall.Verb.CONTINUE, 0),
                        hall.move(match, ANN, 1, 2, DiceHall.Verb.PASS, 0b10),
                        hall.move(match, ANN, 1, 2, DiceHall.Verb.PASS, 0b101),
                        hall.move(match, ANN, 1, 2, DiceHall.Verb.PASS, 1 << 24 | 1),
                        hall.move(match, ANN, 1, 2, DiceHall.Verb.PASS, -1)))
                .containsOnly(false);
        assertThat(events).isEmpty();
        assertThat(hall.status(match)).contains(before);
    }

    @ParameterizedTest
    @CsvSource({
        "gaveUp, 0, 100, 0",
        "left, 1, 0, 100",
        "timedOut, 1, 0, 100",
        "failed, 255, 50, 50",
        "stopped, 255, 50, 50"
    })
    void anEarlyEndClosesTheOpenTurnFirstAndComesOnce(String reason, int winner, long firstPayout, long secondPayout) {
        long match = hall.start(ANN, BO, showing(1, 5, 2, 2, 3, 4));
        hall.move(match, ANN, 1, 1, DiceHall.Verb.CONTINUE, 0b1);
        events.clear();
        switch (reason) {
            case "gaveUp" -> hall.giveUp(BO);
            case "left" -> hall.leave(ANN);
            case "timedOut" -> hall.advance(180_000);
            case "failed" -> hall.fail(match);
            default -> hall.stop(match);
        }
        assertThat(List.of(
                        hall.stop(match),
                        hall.fail(match),
                        hall.giveUp(ANN),
                        hall.leave(BO),
                        hall.setNames(match, "a", "b")))
                .containsOnly(false);
        hall.advance(Long.MAX_VALUE);
        assertThat(last())
                .isEqualTo(new MatchEvent.End(
                        match,
                        reason.equals("left") ? null : ANN,
                        BO,
                        winner,
                        reason,
                        0,
                        0,
                        firstPayout,
                        secondPayout));
        assertThat(heard()).containsExactly("diceTurnEnd,0,1,2,0," + reason + ",100,0,0,0", "diceMatchEnd");
        assertThat(hall.matchOf(ANN)).isZero();
    }

    @Test
    void onlyAnAcceptedMoveRestartsTheThreeMinutes() {
        long match = hall.start(ANN, BO, showing(1, 5, 2, 2, 3, 4));
        hall.advance(179_999);
        hall.move(match, ANN, 1, 1, DiceHall.Verb.PASS, 0);
        hall.advance(179_999);
        hall.move(match, BO, 2, 1, DiceHall.Verb.CONTINUE, 0);
        assertThat(hall.matchOf(BO)).isEqualTo(match);
        hall.advance(1);
        assertThat(((MatchEvent.End) last()).winner()).isZero();
    }

    @Test
    void stoppingInsideAListenerKeepsTheOrderOfQueuedEvents() {
        List<MatchEvent> later = new ArrayList<>();
        hall.listen(event -> {
            if (event.name().equals("diceMove")) {
                assertThat(hall.stop(event.match())).isTrue();
            }
        });
        hall.listen(later::add);
        hall.move(hall.start(ANN, BO, showing(1, 5, 2, 2, 3, 4)), ANN, 1, 1, DiceHall.Verb.PASS, 0b1);
        assertThat(later).isEqualTo(events);
        assertThat(heard().subList(3, 9))
                .map(line ->
                        line.replaceAll(",[0-9]*", " ").replaceAll(" +", " ").strip())
                .containsExactly(
                        "diceMove pass",
                        "diceTurnEnd pass",
                        "diceTurnStart",
                        "diceRoll rolled",
                        "diceTurnEnd stopped",
                        "diceMatchEnd");
    }

    @Test
    void aListenerThatThrowsCostsNoEventAndOneCanBeRemoved() {
        Runnable remove = hall.listen(event -> {
            throw new IllegalStateException(event.name());
        });
        assertThatIllegalStateException()
                .isThrownBy(() -> hall.start(ANN, BO, showing(1, 5, 2, 2, 3, 4)))
                .withMessage("diceMatchStart");
        assertThat(heard()).hasSize(3);
        remove.run();
        stopListening.run();
        assertThat(hall.stop(hall.matchOf(ANN))).isTrue();
        assertThat(events).isEmpty();
    }

    @Test
    void aPlayerIsInAtMostOneMatch() {
        long match = hall.start(ANN, BO);
        assertThat(((MatchEvent.Start) events.get(0)).target()).isEqualTo(2000);
        assertThatIllegalStateException()
                .isThrownBy(() -> hall.start(3, BO))
                .withMessage("player 9 is in match 1 already");
        assertThatIllegalArgumentException().isThrownBy(() -> hall.start(3, 3));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MatchOptions.defaults().withTargetScore(100_001))
                .withMessageContaining("1 to 100000");
        assertThat(hall.matchOf(3)).isZero();
        hall.stop(match);
        assertThat(hall.start(3, BO, MatchOptions.defaults().withTargetScore(3000)))
                .isEqualTo(2)
                .isEqualTo(hall.matchOf(BO));
    }

    @Test
    void namesCanBeSetAndAnEmptyOneIsTheDefault() {
        long match = hall.start(ANN, BO, MatchOptions.defaults().withNames("off", "é".repeat(32)));
        for (String bad : List.of("é".repeat(32) + "x", "a\nb", "\u0085", "\uD83C")) {
            assertThatIllegalArgumentException().isThrownBy(() -> hall.setNames(match, "fine", bad));
        }
        assertThat(hall.status(match).orElseThrow().names()).containsExactly("off", "é".repeat(32));
        assertThat(hall.setNames(match, "", "{a: 🎲}")).isTrue();
        assertThat(hall.status(match).orElseThrow().names()).containsExactly("First", "{a: 🎲}");
    }

    @Test
    void diceThatNeverScoreOrNeverBustCannotHangAMatch() {
        hall.start(ANN, BO, showing(2, 2, 3, 3, 4, 6).with("maxTurns", "4"));
        assertThat(last()).isEqualTo(new MatchEvent.End(1, ANN, BO, 255, "maxTurns", 0, 0, 50, 50));
        long match = hall.start(ANN, BO, showing(1, 1, 1, 1, 1, 1));
        int roll = 1;
        while (hall.move(match, ANN, 1, roll, DiceHall.Verb.CONTINUE, 63)) {
            roll++;
        }
        assertThat(roll).isEqualTo(10_001);
        assertThat(((MatchEvent.End) last()).reason()).isEqualTo("failed");
    }
}
