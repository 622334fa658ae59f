package dev.dicelab.core.hunt;

import dev.dicelab.core.game.View;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rates each move by the sum of its traits times its leanings, and draws one by the softmax of those ratings. */
public final class Hunter implements Player {
    /** A turn that could go on for ever is ended after this many moves. */
    private static final int LONGEST_TURN = 60;

    /** Outside practice the ratings count so many times over, so that it nearly always makes its best move. */
    private static final float SHARP = 4;

    /** A move that is rated so much below the best is never made. */
    private static final float HOPELESS = 8;

    final List<MoveTraits.Trait> traits;
    final float[] leanings;

    private final Gauges gauges;
    private final MoveTraits describer;
    private final MoveTraits.Sink sink = this::note;
    private final int[] verbs;
    private final int[] moves;
    private final float[] chances;

    /** The traits of all the moves of a decision, and where those of each move end. */
    private int[] noted = new int[256];

    private float[] amounts = new float[256];
    private final int[] ends;
    private int size;
    private float rating;

    /** It never makes a move of one of those verbs, unless that is the default. */
    public Hunter(Drafted game, Set<String> without) {
        gauges = game.gauges();
        describer = game.newTraits();
        traits = describer.all();
        leanings = new float[traits.size()];
        verbs = IntStream.range(0, game.verbs().size())
                .filter(verb -> !without.contains(game.verbs().get(verb)))
                .toArray();
        moves = new int[game.maxActions()];
        chances = new float[moves.length];
        ends = new int[moves.length];
        adopt(Leanings.NONE);
    }

    public void adopt(Leanings learnt) {
        for (int i = 0; i < leanings.length; i++) {
            leanings[i] = learnt.byTrait()
                    .getOrDefault(traits.get(i).name(), traits.get(i).hunch());
        }
    }

    @Override
    public int choose(View view, RandomStream luck) {
        return choose(view, luck, SHARP, null);
    }

    /** Adds the gradient of the logarithm of the move's chance to the array, if there is one. */
    int choose(View view, RandomStream luck, float sharpness, float @Nullable [] gradient) {
        int count = 0;
        for (int verb : verbs) {
            count = view.legal(verb, moves, count);
        }
        if (count < 2 || gauges.movesMade(view) >= LONGEST_TURN) {
            return view.defaultAction();
        }
        float total = rate(view, count, sharpness);
        float left = total * (float) (luck.nextLong() >>> 40) * 0x1p-24f;
        int chosen = 0;
        for (int move = 0; move < count && left >= 0; move++) {
            chosen = chances[move] > 0 ? move : chosen;
            left -= chances[move];
        }
        for (int move = 0; gradient != null && move < count; move++) {
            float surprise = (move == chosen ? 1 : 0) - chances[move] / total;
            for (int i = move == 0 ? 0 : ends[move - 1]; surprise != 0 && i < ends[move]; i++) {
                gradient[noted[i]] += surprise * amounts[i];
            }
        }
        return moves[chosen];
    }

    /** Sets numbers in proportion to the {@link #chances}, and returns their sum. */
    private float rate(View view, int count, float sharpness) {
        size = 0;
        float best = Float.NEGATIVE_INFINITY;
        for (int move = 0; move < count; move++) {
            rating = 0;
            describer.describe(view, moves[move], sink);
            ends[move] = size;
            chances[move] = sharpness * rating;
            best = Math.max(best, chances[move]);
        }
        float total = 0;
        for (int move = 0; move < count; move++) {
            float behind = best - chances[move];
            chances[move] = behind > HOPELESS ? 0 : (float) StrictMath.exp(-behind);
            total += chances[move];
        }
        return total;
    }

    private void note(int trait, float amount) {
        if (amount == 0) {
            return;
        }
        if (size == noted.length) {
            noted = Arrays.copyOf(noted, 2 * size);
            amounts = Arrays.copyOf(amounts, 2 * size);
        }
        noted[size] = trait;
        amounts[size++] = amount;
        rating += leanings[trait] * amount;
    }

    @Override
    public boolean picksFromLegal() {
        return true;
    }
}
