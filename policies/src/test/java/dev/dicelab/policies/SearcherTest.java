package dev.dicelab.policies;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Scored;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.random.RandomStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearcherTest {
    /** One choice among some doors, and then the game is over. The last door scores most, but only door 1 wins. */
    private static class Doors implements Solitaire {
        final int doors;
        int playouts;

        Doors(int doors) {
            this.doors = doors;
        }

        @Override
        public List<String> verbs() {
            return List.of("open");
        }

        @Override
        public List<Variable> variables() {
            return List.of();
        }

        @Override
        public int maxActions() {
            return doors;
        }

        @Override
        public GameState newState() {
            return new Hall(this);
        }
    }

    private static final class ScoredDoors extends Doors implements Scored {
        ScoredDoors(int doors) {
            super(doors);
        }

        @Override
        public double score(GameState finished) {
            // The luck is far larger than the differences, which only common worlds can see through.
            return ((Hall) finished).opened + (double) (((Hall) finished).luck % 1_000_000);
        }
    }

    private static final class Hall implements GameState {
        final Doors game;
        int opened = -1;
        long luck;

        Hall(Doors game) {
            this.game = game;
        }

        @Override
        public int mover() {
            return 0;
        }

        @Override
        public int legal(int verb, int[] actions, int from) {
            IntStream.range(0, game.doors).forEach(door -> actions[from + door] = door);
            return from + game.doors;
        }

        @Override
        public int defaultAction() {
            return 0;
        }

        @Override
        public String describe(int action) {
            return "door " + action;
        }

        @Override
        public void imagine(GameState into, long seed) {
            copyInto(into);
            ((Hall) into).luck = seed;
        }

        @Override
        public void start(long seed) {
            opened = -1;
        }

        @Override
        public boolean allows(int action) {
            return true;
        }

        @Override
        public void apply(int action) {
            opened = action;
            game.playouts++;
        }

        @Override
        public Outcome outcome() {
            return opened < 0 ? Outcome.PLAYING : opened == 1 ? Outcome.WIN : Outcome.LOSS;
        }

        @Override
        public void measure(double[] into, int from) {}

        @Override
        public void copyInto(GameState other) {
            ((Hall) other).opened = opened;
            ((Hall) other).luck = luck;
        }

        @Override
        public void listen(Listener listener) {}
    }

    private static int choice(Doors game, int budget, int usual) {
        return new Searcher(game, (view, luck) -> usual, budget).choose(game.newState(), new RandomStream("test"));
    }

    @Test
    void itGoesByTheScoreIfThereIsOneAndElseByWins() {
        assertThat(choice(new ScoredDoors(9), 40, 0)).isEqualTo(8);
        assertThat(choice(new Doors(9), 40, 0)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"1, 200", "2, 2", "2, 200", "7, 8", "33, 200", "33, 34", "500, 200"})
    void aDecisionNeverUsesMoreThanItsBudgetAndWastesLittle(int doors, int budget) {
        Doors game = new Doors(doors);
        choice(game, budget, 0);
        assertThat(game.playouts).isBetween(doors == 1 ? 0 : budget * 3 / 4, doors == 1 ? 0 : budget);
    }

    @Test
    void thePlayoutPolicysChoiceWinsTiesAndIsAlwaysTried() {
        assertThat(choice(new ScoredDoors(500), 4, 499)).isEqualTo(499);
        assertThat(IntStream.range(2, 40)
                        .map(usual -> choice(new Doors(40), 2, usual) == usual ? 1 : 0)
                        .sum())
                .isGreaterThan(30);
    }
}
