package dev.dicelab.core.hunt;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.random.SplitMix;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Has a {@link Hunter} spar with one build, to learn it and to measure it. It learns by REINFORCE (Williams, 1992): a
 * few fights share their luck, and the moves of each turn are liked more if more came of them than in the other fights.
 */
public final class Practice {
    private static final int FIGHTS_A_START = 400;
    private static final int MOST_STARTS = 16;
    private static final int TOGETHER = 4;
    private static final float RATE = 0.08f;

    /** How much of what a turn brings is put down to the turn before. */
    private static final double CREDIT = 0.97;

    // How much a start likes a card that it is keen on, and a verb that it is shy of.
    private static final float KEEN = 3;
    private static final float SHY = -9;

    // The shares of the mean gradient and of its mean square that are kept, as in Adam (Kingma and Ba, 2015).
    private static final float MOMENTUM = 0.7f;
    private static final float MEMORY = 0.95f;

    private final Gauges gauges;
    private final Yardstick yardstick;
    private final Hunter hunter;
    private final GameState state;
    private final RandomStream luck = new RandomStream("hunter");

    /** How one sparring fight went, or many together. */
    public record Round(double swing, double dealt, double dealtLate, double lost) {
        public static final Round NONE = new Round(0, 0, 0, 0);

        public Round plus(Round other, double share) {
            return new Round(
                    swing + share * other.swing,
                    dealt + share * other.dealt,
                    dealtLate + share * other.dealtLate,
                    lost + share * other.lost);
        }
    }

    public Practice(Drafted game, Yardstick yardstick, Set<String> without) {
        gauges = game.gauges();
        this.yardstick = yardstick;
        hunter = new Hunter(game, without);
        state = game.newState();
    }

    /**
     * Learns for about so many fights in all. One start can settle on a poor plan, so it makes several, and again and
     * again gives up the worse half.
     */
    public Leanings master(List<String> favourites, int fights, long seed) {
        List<Leanings> field = starts(favourites, fights / FIGHTS_A_START, seed);
        int rounds = 1 + Integer.SIZE - Integer.numberOfLeadingZeros(field.size() - 1);
        for (int round = 1; round < rounds; round++) {
            int each = fights / rounds / field.size();
            long luckOfRound = Seeds.game(seed, -round);
            Map<Leanings, Double> swings = new LinkedHashMap<>();
            for (Leanings start : field) {
                Leanings learnt = learn(start, each - each / 4, luckOfRound);
                swings.put(learnt, mean(each / 4, ~luckOfRound).swing());
            }
            field = swings.entrySet().stream()
                    .sorted(Map.Entry.<Leanings, Double>comparingByValue().reversed())
                    .limit((field.size() + 1) / 2)
                    .map(Map.Entry::getKey)
                    .toList();
        }
        return learn(field.get(0), fights / rounds, seed);
    }

    /** Keen on the favourites, and shy of each verb in turn; and then keen on other cards, taken at random. */
    private List<Leanings> starts(List<String> favourites, int wanted, long seed) {
        List<String> shunned = hunter.traits.stream()
                .map(MoveTraits.Trait::verb)
                .distinct()
                .sorted()
                .toList();
        Stream<Leanings> others = hunter.traits.stream()
                .map(MoveTraits.Trait::uses)
                .distinct()
                .sorted(Comparator.comparing(card -> SplitMix.key(seed, Seeds.of(card))))
                .map(card -> start(List.of(card), (SplitMix.key(seed, Seeds.of(card)) & 1) == 0 ? "" : "play"));
        return Stream.concat(shunned.stream().map(verb -> start(favourites, verb)), others)
                .distinct()
                .limit(Math.max(shunned.size(), Math.min(MOST_STARTS, wanted)))
                .toList();
    }

    public Leanings keenOn(List<String> cards) {
        return start(cards, "");
    }

    private Leanings start(List<String> cards, String shunned) {
        Map<String, Float> own = new HashMap<>();
        for (MoveTraits.Trait trait : hunter.traits) {
            if (!trait.uses().isEmpty() && cards.contains(trait.uses())) {
                own.put(trait.name(), KEEN);
            } else if (!shunned.isEmpty() && trait.verb().equals(shunned)) {
                own.put(trait.name(), SHY);
            }
        }
        return new Leanings(own);
    }

    /** Goes on from some leanings, for at most so many fights. It plays with the new ones afterwards. */
    public Leanings learn(Leanings from, int fights, long seed) {
        hunter.adopt(from);
        int width = hunter.leanings.length;
        float[][][] gradients = new float[TOGETHER][yardstick.turns()][width];
        double[][] gains = new double[TOGETHER][yardstick.turns()];
        float[] mean = new float[width];
        float[] square = new float[width];
        float known = 0;
        int steps = fights / TOGETHER;
        for (int step = 0; step < steps; step++) {
            for (int fight = 0; fight < TOGETHER; fight++) {
                luck.start(Seeds.game(Seeds.game(seed, step), fight));
                explore(Seeds.game(seed, step), gradients[fight], gains[fight]);
            }
            float[] gradient = combined(gradients, gains);
            known = MEMORY * known + (1 - MEMORY);
            float rate = RATE * (1 - 0.8f * step / steps);
            for (int i = 0; i < width; i++) {
                mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * gradient[i];
                square[i] = MEMORY * square[i] + (1 - MEMORY) * gradient[i] * gradient[i];
                hunter.leanings[i] += rate * mean[i] / ((float) Math.sqrt(square[i] / known) + 1e-2f);
            }
        }
        Map<String, Float> learnt = new HashMap<>(from.byTrait());
        for (int i = 0; i < width; i++) {
            learnt.put(hunter.traits.get(i).name(), hunter.leanings[i]);
        }
        return new Leanings(learnt);
    }

    /** Fills in, by turn, the gradient of its moves and what came of them from then on. */
    private void explore(long seed, float[][] gradients, double[] gains) {
        Arrays.fill(gains, 0);
        for (float[] gradient : gradients) {
            Arrays.fill(gradient, 0);
        }
        gauges.spar(state, seed, yardstick.turns());
        while (state.outcome() == Outcome.PLAYING) {
            int turn = gauges.turn(state) - 1;
            gains[turn] -= yardstick.swing(gauges, state);
            state.apply(hunter.choose(state, luck, 1, gradients[turn]));
            gains[turn] += yardstick.swing(gauges, state);
        }
        for (int turn = gains.length - 2; turn >= 0; turn--) {
            gains[turn] += CREDIT * gains[turn + 1];
        }
    }

    private static float[] combined(float[][][] gradients, double[][] gains) {
        float[] sum = new float[gradients[0][0].length];
        for (int turn = 0; turn < gains[0].length; turn++) {
            double usual = 0;
            for (double[] fight : gains) {
                usual += fight[turn] / TOGETHER;
            }
            for (int fight = 0; fight < TOGETHER; fight++) {
                float lead = (float) (gains[fight][turn] - usual);
                float[] gradient = gradients[fight][turn];
                for (int i = 0; i < sum.length; i++) {
                    sum[i] += lead * gradient[i];
                }
            }
        }
        return sum;
    }

    public void adopt(Leanings leanings) {
        hunter.adopt(leanings);
    }

    /** Of the first fights of a seed. */
    public Round mean(int fights, long seed) {
        Round sum = Round.NONE;
        for (int i = 0; i < fights; i++) {
            sum = sum.plus(spar(Seeds.game(seed, i)), 1.0 / fights);
        }
        return sum;
    }

    /** One fight, played as well as it can. */
    public Round spar(long seed) {
        luck.start(seed);
        gauges.spar(state, seed, yardstick.turns());
        long early = 0;
        while (state.outcome() == Outcome.PLAYING) {
            boolean firstHalf = gauges.turn(state) <= yardstick.turns() / 2;
            state.apply(hunter.choose(state, luck));
            early = firstHalf ? gauges.dealt(state) : early;
        }
        long dealt = gauges.dealt(state);
        return new Round(
                yardstick.swing(gauges, state), (double) dealt, (double) (dealt - early), (double) gauges.lost(state));
    }
}
