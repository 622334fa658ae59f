package dev.dicelab.lab.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.lab.Toy;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Recipe;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class GameFailureTest {
    private static Cell cell(String variation, Policy policy) {
        Cell toy = Toy.factory().cell(new Recipe(Toy.prototype("p: 0.5"), Toy.policy(1), null, List.of(), ""));
        return toy.with(List.of(new Seat("s1", policy)), variation);
    }

    /** It knows a game by the first draw of its own luck. */
    private static Policy failingIn(Runnable failure, long... games) {
        Set<Integer> draws = new HashSet<>();
        for (long game : games) {
            RandomStream luck = new RandomStream("policy.0");
            luck.start(Seeds.game(Seeds.of("x"), game));
            draws.add(luck.nextInt(Integer.MAX_VALUE));
        }
        return () -> (view, luck) -> {
            if (draws.contains(luck.nextInt(Integer.MAX_VALUE))) {
                failure.run();
            }
            return 1;
        };
    }

    private static GameFailure failure(int threads, Cell... cells) {
        try (Runner runner = new Runner(threads, Monitor.SILENT)) {
            Job job = new Job("x", List.of(cells), List.of(), Set.of());
            return GameFailure.behind(catchThrowable(() -> runner.play(job, 0, 9000, new Tallies())))
                    .orElseThrow();
        }
    }

    private static int depth(int level) {
        return level < 0 ? 0 : 1 + depth(level + 1);
    }

    @Test
    void theLowestGameOfAnyCellIsBlamedWhateverIsThrown() {
        Runnable bug = () -> {
            throw new IllegalStateException("a bug");
        };
        for (int threads : new int[] {1, 5}) {
            GameFailure failure = failure(
                    threads,
                    cell("first", failingIn(bug, 2900, 3001)),
                    cell("second", failingIn(() -> depth(0), 4000, 2500, 2345)),
                    cell("third", failingIn(bug, 2345)));
            assertThat(failure.game()).hasValue(2345);
            assertThat(failure)
                    .hasMessage("toy with second, played by s1, failed in game 2345 of seed 'x':"
                            + " java.lang.StackOverflowError");
        }
    }

    @Test
    void aFailureThatDoesNotComeAgainIsPinnedOnNoGame() {
        AtomicInteger calls = new AtomicInteger();
        GameFailure failure = failure(1, cell("", () -> (view, luck) -> 1 / Math.abs(calls.incrementAndGet() - 1500)));
        assertThat(failure.game()).isEmpty();
        assertThat(failure).hasMessageContaining("one of the games 1000 to 1999");
    }
}
