package dev.dicelab.lab.hunt.bout;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.Hunter;
import dev.dicelab.core.hunt.Leanings;
import dev.dicelab.core.hunt.Practice;
import dev.dicelab.core.hunt.Yardstick;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.lab.cell.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Has a player learn each of some builds, and then spar with them all on the same fresh luck.
 *
 * @param keen the cards that the player tries hard to use
 * @param practice the fights that the first build is learnt in
 * @param fights those that are measured, for each build
 * @param games those of the real game, for each build
 */
public record Contrast(
        List<Side> sides,
        List<String> keen,
        Yardstick yardstick,
        Care care,
        int practice,
        int fights,
        int games,
        long seed)
        implements Bout<Swings> {

    /** A build, and the verbs that its player must do without. */
    public record Side(Build build, List<String> without) {
        public static Side free(Build build) {
            return new Side(build, List.of());
        }
    }

    /** How the builds after the first are learnt. */
    public enum Care {
        /** They are played as the first is. */
        NONE,
        /** From what was learnt of the first, for half as long. */
        SOME,
        /**
         * Each by itself, from several starts. Then each build takes whichever of all the plans suits it best, so that
         * none is held back by the luck of its own learning.
         */
        FULL
    }

    /** The same on other luck. */
    public Contrast repeat(int number) {
        return new Contrast(sides, keen, yardstick, care, practice, fights, games, Seeds.game(~seed, number));
    }

    @Override
    public long cost() {
        long others = sides.size() - 1L;
        long learning = switch (care) {
            case NONE -> 0;
            case SOME -> others * (practice / 2);
            case FULL -> others * practice + (others == 0 ? 0 : (others + 1) * (others + 1) * trials());
        };
        return practice + learning + (others + 1) * (fights + games);
    }

    /** The fights in which a build tries one plan. */
    private int trials() {
        return Math.max(1, fights / 4);
    }

    @Override
    public Class<Swings> answer() {
        return Swings.class;
    }

    @Override
    public Swings play(Cell cell) {
        List<Drafted> builds = sides.stream()
                .map(side -> ((Drafted) cell.moves()).with(side.build()))
                .toList();
        List<Practice> rings = IntStream.range(0, sides.size())
                .mapToObj(i -> new Practice(
                        builds.get(i), yardstick, Set.copyOf(sides.get(i).without())))
                .toList();
        List<Leanings> plans = plans(rings);
        double[][] swings = new double[fights][sides.size()];
        Practice.Round first = Practice.Round.NONE;
        List<RealFights> real = new ArrayList<>();
        for (int side = 0; side < sides.size(); side++) {
            rings.get(side).adopt(plans.get(side));
            for (int fight = 0; fight < fights; fight++) {
                Practice.Round round = rings.get(side).spar(Seeds.game(part(0), fight));
                swings[fight][side] = round.swing();
                first = side == 0 ? first.plus(round, 1.0 / fights) : first;
            }
            Hunter hunter =
                    new Hunter(builds.get(side), Set.copyOf(sides.get(side).without()));
            hunter.adopt(plans.get(side));
            real.add(RealFights.play(builds.get(side), hunter, games, part(1)));
        }
        return Swings.of(swings, first, real);
    }

    /** Measuring, learning and choosing each have luck of their own. */
    private long part(int purpose) {
        return Seeds.game(seed, purpose);
    }

    private List<Leanings> plans(List<Practice> rings) {
        if (care == Care.FULL) {
            List<Leanings> all = rings.stream()
                    .map(ring -> ring.master(keen, practice, part(2)))
                    .toList();
            return all.size() == 1
                    ? all
                    : rings.stream().map(ring -> best(ring, all)).toList();
        }
        Leanings first = rings.get(0).learn(rings.get(0).keenOn(keen), practice, part(2));
        Stream<Leanings> others = rings.stream()
                .skip(1)
                .map(ring -> care == Care.NONE ? first : ring.learn(first, practice / 2, part(3)));
        return Stream.concat(Stream.of(first), others).toList();
    }

    private Leanings best(Practice ring, List<Leanings> plans) {
        Leanings best = plans.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Leanings plan : plans) {
            ring.adopt(plan);
            double swing = ring.mean(trials(), part(4)).swing();
            if (swing > most) {
                most = swing;
                best = plan;
            }
        }
        return best;
    }
}
