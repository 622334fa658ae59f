package dev.dicelab.prototypes.match;

import dev.dicelab.core.random.RandomStream;
import dev.dicelab.prototypes.race.Memo;
import dev.dicelab.prototypes.race.TurnTables;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One seat's six dice under one scoring table, as tables for play. A mask has bit 0 for the first die. */
final class SeatDice {
    static final int ALL = 0b111111;

    private static final Memo<Contents, SeatDice> KNOWN = new Memo<>(SeatDice::new);

    final Holds holds;
    final List<MatchDie> dice;
    final HoldLists lists = new HoldLists(this);

    /** By die and face from 0: the weights up to and including it. */
    private final long[][] running = new long[FaceSets.DICE][FaceSets.FACES];

    private final int[] jokers = new int[FaceSets.DICE];

    /** By die: the mask of the dice of its kind. */
    private final int[] like = new int[FaceSets.DICE];

    private final double[] bustChance = new double[ALL + 1];
    private final boolean evenWeights;

    private final Memo<Boolean, TurnTables> turns = new Memo<>(inFull -> ThrowEnumerator.turn(this, inFull));

    private record Contents(List<MatchDie> dice, Scoring scoring) {}

    private SeatDice(Contents contents) {
        dice = contents.dice();
        holds = Holds.of(contents.scoring());
        evenWeights = dice.stream().allMatch(die -> die.weights().equals(MatchDie.FAIR.weights()));
        for (int die = 0; die < FaceSets.DICE; die++) {
            jokers[die] = dice.get(die).joker();
            for (int face = 0; face < FaceSets.FACES; face++) {
                running[die][face] = (face == 0 ? 0 : running[die][face - 1])
                        + dice.get(die).weights().get(face);
            }
            for (int other = 0; other < FaceSets.DICE; other++) {
                like[die] |= dice.get(die).isLike(dice.get(other)) ? 1 << other : 0;
            }
        }
        countBusts(0, 0, Map.of(FaceSets.EMPTY, 1.0), 1);
    }

    static SeatDice of(List<MatchDie> dice, Scoring scoring) {
        return KNOWN.get(new Contents(dice, scoring));
    }

    /** Goes through the masks, with the weight of each set of faces that still scores nothing. */
    private void countBusts(int mask, int firstFree, Map<Integer, Double> busting, double allWeight) {
        bustChance[mask] = busting.values().stream().reduce(0.0, Double::sum) / allWeight;
        for (int die = firstFree; die < FaceSets.DICE; die++) {
            Map<Integer, Double> more = new TreeMap<>();
            for (Map.Entry<Integer, Double> set : busting.entrySet()) {
                for (int face = 1; face <= FaceSets.FACES; face++) {
                    int larger = FaceSets.with(set.getKey(), shown(die, face));
                    if (holds.usefulFaces(larger) == 0) {
                        long weight = dice.get(die).weights().get(face - 1);
                        more.merge(larger, set.getValue() * (double) weight, Double::sum);
                    }
                }
            }
            countBusts(
                    mask | 1 << die,
                    die + 1,
                    more,
                    allWeight * (double) dice.get(die).totalWeight());
        }
    }

    /** A face, from 1, in one draw. */
    int roll(int die, RandomStream luck) {
        if (evenWeights) {
            return 1 + luck.nextInt(FaceSets.FACES);
        }
        long drawn = luck.below(running[die][FaceSets.FACES - 1]);
        int face = 0;
        while (drawn >= running[die][face]) {
            face++;
        }
        return face + 1;
    }

    /** The {@link FaceSets set} that the dice of a mask show. */
    int set(int mask, int[] faces) {
        int set = FaceSets.EMPTY;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int die = Integer.numberOfTrailingZeros(rest);
            set = FaceSets.with(set, shown(die, faces[die]));
        }
        return set;
    }

    /** 0 if any of the dice does not score. */
    int points(int mask, int[] faces) {
        return holds.points(set(mask, faces));
    }

    /** What a die shows when it lands on a face: that face, or {@link FaceSets#JOKER}. */
    int shown(int die, int face) {
        return face == jokers[die] ? FaceSets.JOKER : face;
    }

    int like(int die) {
        return like[die];
    }

    boolean allAlike() {
        return like[0] == ALL;
    }

    double chance(int die, int face) {
        return (double) (running[die][face - 1] - (face == 1 ? 0 : running[die][face - 2]))
                / (double) running[die][FaceSets.FACES - 1];
    }

    double bustChance(int mask) {
        return bustChance[mask];
    }

    /** See {@link dev.dicelab.prototypes.race.RaceGame#turn}. */
    TurnTables turn(boolean inFull) {
        return turns.get(inFull);
    }
}
