package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.View;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.cell.Workshop;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What any game must do under random play. Every built-in prototype is checked, so a new one is too. */
class ConformanceTest {
    private static final Workshop WORKSHOP = Workshop.discover();
    private static final int GAMES = 60;
    private static final int MAX_STEPS = 100_000;

    static Stream<String> prototypes() {
        return Stream.concat(
                WORKSHOP.catalog().builtIns().stream()
                        .filter(builtIn -> builtIn.kind() == Kind.PROTOTYPE)
                        .map(BuiltIn::name),
                Stream.of(
                        Dicelab.SAMPLES + "fight-everything.yaml",
                        "{extends: v28, dice: {blanks: miss}, rules: {reroll: {cost: 1}, resolution: both-match}}",
                        "{extends: v28, dice: {blanks: reland}, rules: {reroll: {cost: 1}, knownFace: {dice: [element]}}}",
                        "{extends: v26, hero: {hand: 0}, enemy: {order: weighted}}",
                        Dicelab.SAMPLES + "match-loaded.yaml",
                        "{extends: match, scoring: {threePairs: 750, openingMinimum: 350}, seats: {second: {dice: [odd, tengris, tengris, pie, fair, odd]}}}",
                        "{extends: match, maxTurns: 3}"));
    }

    private static Game game(String prototype) {
        return WORKSHOP.load(Reference.typed("test", prototype), List.of()).game();
    }

    private static int[] legal(Game game, View view) {
        int[] actions = new int[game.maxActions()];
        return Arrays.copyOf(actions, Actions.listAll(view, game.verbs().size(), actions));
    }

    /** All that a player can see: each action, and every variable for it. */
    private static List<Object> sight(Game game, View view) {
        List<Object> seen = new ArrayList<>(List.of(view.mover()));
        for (int action : legal(game, view)) {
            seen.add(view.describe(action));
            game.variables().forEach(variable -> seen.add(variable.reading().read(view, action)));
        }
        return seen;
    }

    /** Plays to the end, and gives the actions and the measures. */
    private static List<Object> finish(Game game, GameState state, long choices, Consumer<GameState> beforeEach) {
        SplittableRandom random = new SplittableRandom(choices);
        List<Object> record = new ArrayList<>();
        while (state.outcome() == Outcome.PLAYING) {
            assertThat(record.size()).as("steps").isLessThan(MAX_STEPS);
            beforeEach.accept(state);
            int[] actions = legal(game, state);
            int action = actions[random.nextInt(actions.length)];
            record.add(state.describe(action));
            state.apply(action);
        }
        double[] measures = new double[game.measures().size()];
        state.measure(measures, 0);
        record.add(DoubleStream.of(measures).boxed().toList());
        return record;
    }

    private static List<Object> play(Game game, GameState state, long seed, Consumer<GameState> beforeEach) {
        state.start(seed);
        return finish(game, state, seed, beforeEach);
    }

    @ParameterizedTest
    @MethodSource("prototypes")
    void thereIsAlwaysALegalActionAndTheGameEnds(String prototype) {
        Game game = game(prototype);
        GameState state = game.newState();
        Set<Integer> everSeen = new TreeSet<>(
                Set.of(-1, Integer.MAX_VALUE, Integer.MIN_VALUE, Actions.of(32, 0), Actions.of(1, 0xFFFFFF)));
        for (int seed = 0; seed < GAMES; seed++) {
            play(game, state, seed, now -> {
                List<Integer> legal = IntStream.of(legal(game, now)).boxed().toList();
                everSeen.addAll(legal);
                assertThat(legal).contains(now.defaultAction());
                assertThat(legal.stream().map(now::describe)).doesNotHaveDuplicates();
                assertThat(everSeen.stream().filter(now::allows).collect(Collectors.toSet()))
                        .isEqualTo(Set.copyOf(legal));
                assertThat(now.mover()).isBetween(0, game.seats() - 1);
            });
            assertThat(everSeen).noneMatch(state::allows);
        }
    }

    @ParameterizedTest
    @MethodSource("prototypes")
    void theSameSeedGivesTheSameGameOnAUsedStateAndUnderAListener(String prototype) {
        Game game = game(prototype);
        GameState used = game.newState();
        used.listen((event, first, second, third) ->
                assertThat(event).isBetween(0, game.events().size() - 1));
        Set<List<Object>> games = new HashSet<>();
        for (int seed = 0; seed < GAMES; seed++) {
            List<Object> fresh = play(game, game.newState(), seed, now -> {});
            assertThat(play(game, used, seed, now -> sight(game, now))).isEqualTo(fresh);
            games.add(fresh);
        }
        assertThat(games).hasSizeGreaterThan(GAMES / 2);
    }

    @ParameterizedTest
    @MethodSource("prototypes")
    void aCopyIsExactAndIndependent(String prototype) {
        Game game = game(prototype);
        GameState copy = game.newState();
        for (int seed = 0; seed < GAMES / 6; seed++) {
            List<Integer> taken = new ArrayList<>();
            List<Object> alone = play(game, game.newState(), seed, now -> {});
            assertThat(play(game, game.newState(), seed, now -> {
                        now.copyInto(copy);
                        assertThat(sight(game, copy)).isEqualTo(sight(game, now));
                        for (int step = taken.size(); copy.outcome() == Outcome.PLAYING; step++) {
                            Object next = alone.get(step);
                            copy.apply(IntStream.of(legal(game, copy))
                                    .filter(action -> copy.describe(action).equals(next))
                                    .findFirst()
                                    .orElseThrow());
                        }
                        assertThat(finish(game, copy, 0, end -> {})).containsExactly(alone.get(alone.size() - 1));
                        taken.add(0);
                    }))
                    .isEqualTo(alone);
        }
    }

    @ParameterizedTest
    @MethodSource("prototypes")
    void anImaginedWorldLooksTheSameAndOwesNothingToWhatIsHidden(String prototype) {
        Game game = game(prototype);
        GameState other = game.newState();
        GameState fromReal = game.newState();
        GameState fromOther = game.newState();
        Set<Boolean> futuresDiffer = new HashSet<>();
        for (int seed = 0; seed < GAMES / 6; seed++) {
            play(game, game.newState(), seed, now -> {
                now.imagine(other, 1);
                assertThat(sight(game, other)).isEqualTo(sight(game, now));
                now.imagine(fromReal, 2);
                other.imagine(fromOther, 2);
                List<Object> future = finish(game, fromReal, 0, end -> {});
                assertThat(finish(game, fromOther, 0, end -> {})).isEqualTo(future);
                futuresDiffer.add(!finish(game, other, 0, end -> {}).equals(future));
            });
        }
        assertThat(futuresDiffer).contains(true);
    }

    @ParameterizedTest
    @MethodSource("prototypes")
    void playingAllocatesNothing(String prototype) {
        Cell cell = WORKSHOP.cell(new Recipe(
                Reference.typed("test", prototype), Reference.typed("test", "competent"), null, List.of(), ""));
        Batch batch = cell.newBatch(null);
        int games = 4000;
        double[] rows = new double[games * cell.game().measures().size()];
        batch.play("1", 0, games, rows);
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        batch.play("1", 0, games, rows);
        // The smallest object takes 16 bytes.
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(games);
    }
}
