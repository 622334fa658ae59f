package dev.dicelab.core.hunt;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.View;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.SplitMix;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays by chance, so as to get all its cards going, and before each move looks for a turn that never ends. It ranks the
 * kinds of move at random, and on an imagined copy always makes the highest that it can. A ranking that never ends the
 * turn is then followed in the game.
 */
public final class LoopSeeker implements Player {
    private static final int RANKINGS = 3;

    /** The most moves of a round that it tells of. */
    private static final int LONGEST_ROUND = 24;

    /** Only gains that grow with every round fell a {@link Gauges#harden hardened} enemy after so many moves. */
    private static final int RUNAWAY = 20;

    private final List<String> verbNames;
    private final Gauges gauges;
    private final MoveTraits traits;
    private final GameState world;
    private final int[] verbs;
    private final int[] moves;

    /** A bit for each verb that it keeps for the search, in this game. A die that is scraped bare is no use to a loop. */
    private long spared = -1;

    private long ranking;
    private int loopTurn;
    private @Nullable Loop loop;

    /** The moves that repeat, and the cards and verbs in them. */
    public record Loop(List<String> moves, List<String> cards, List<String> verbs) {}

    public LoopSeeker(Drafted game, Set<String> without) {
        verbNames = game.verbs();
        gauges = game.gauges();
        traits = game.newTraits();
        world = game.newState();
        verbs = IntStream.range(0, game.verbs().size())
                .filter(verb -> !without.contains(game.verbs().get(verb)))
                .toArray();
        moves = new int[game.maxActions()];
    }

    @Override
    public void begin(long gameIndex) {
        spared = -1;
        loop = null;
    }

    /** The one that it is following, if it has found one in this game. */
    public Optional<Loop> loop() {
        return Optional.ofNullable(loop);
    }

    @Override
    public int choose(View view, RandomStream luck) {
        if (spared < 0) {
            long half = luck.nextLong();
            spared = (half & luck.nextLong()) >>> 1;
        }
        for (int i = 0; i < RANKINGS && (loop == null || loopTurn != gauges.turn(view)); i++) {
            ranking = luck.nextLong();
            loopTurn = gauges.turn(view);
            loop = tryOut(view, luck.nextLong());
        }
        return loop == null ? byChance(view, luck) : highest(view);
    }

    /** Each verb is as likely as the next, and the default is rare. */
    private int byChance(View view, RandomStream luck) {
        int usual = view.defaultAction();
        int chosen = usual;
        int seen = 0;
        for (int verb : verbs) {
            int count = verb > 0 && (spared >>> verb & 1) != 0 ? 0 : view.legal(verb, moves, 0);
            if (count > 0) {
                int weight = count == 1 && moves[0] == usual ? 1 : 6;
                seen += weight;
                chosen = luck.nextInt(seen) < weight ? moves[luck.nextInt(count)] : chosen;
            }
        }
        return chosen;
    }

    /** Under half of the rankings, the default comes last. */
    private int highest(View view) {
        int usual = view.defaultAction();
        int best = usual;
        long most = (ranking & 1) == 0 ? Long.MIN_VALUE : SplitMix.draw(ranking, traits.kind(view, usual));
        for (int verb : verbs) {
            for (int i = 0, count = view.legal(verb, moves, 0); i < count; i++) {
                long rank = SplitMix.draw(ranking, traits.kind(view, moves[i]));
                if (moves[i] != usual && rank > most) {
                    most = rank;
                    best = moves[i];
                }
            }
        }
        return best;
    }

    /** The game's own limits say when a turn is endless. */
    private @Nullable Loop tryOut(View view, long seed) {
        view.imagine(world, seed);
        int made = 0;
        try {
            for (; world.outcome() == Outcome.PLAYING && gauges.turn(world) == loopTurn; made++) {
                gauges.harden(world);
                world.apply(highest(world));
            }
            boolean felled = world.outcome() == Outcome.WIN || gauges.turn(world) < loopTurn;
            return felled && made >= RUNAWAY ? round(view, seed, made) : null;
        } catch (PlayException stopped) {
            return stopped.isEndless() && made >= RUNAWAY ? round(view, seed, made) : null;
        }
    }

    /** Plays the same moves again, and reads the round from the last of them. */
    private Loop round(View view, long seed, int made) {
        view.imagine(world, seed);
        List<String> words = new ArrayList<>();
        Set<String> cards = new TreeSet<>();
        Set<String> used = new TreeSet<>();
        int length = Math.min(made, 8 * LONGEST_ROUND);
        for (int i = 0; i < length; i++) {
            gauges.harden(world);
            int action = highest(world);
            if (i >= length / 2) {
                words.add(world.describe(action));
                traits.card(world, action).ifPresent(cards::add);
                used.add(verbNames.get(Actions.verb(action)));
            }
            world.apply(action);
        }
        return new Loop(shortestRound(words), List.copyOf(cards), List.copyOf(used));
    }

    /** Moves that come in no fixed order are told once each. */
    private static List<String> shortestRound(List<String> words) {
        int size = words.size();
        return IntStream.rangeClosed(1, Math.min(LONGEST_ROUND, size / 2))
                .filter(length -> words.subList(0, size - length).equals(words.subList(length, size)))
                .mapToObj(length -> List.copyOf(words.subList(0, length)))
                .findFirst()
                .orElse(words.stream().distinct().limit(LONGEST_ROUND).toList());
    }

    @Override
    public boolean picksFromLegal() {
        return true;
    }
}
