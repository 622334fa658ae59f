package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.core.game.View;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Luck;
import dev.dicelab.prototypes.combat.state.Unit;
import java.util.List;

/**
 * How the dice within effects fall. In play they are rolled. In a look ahead an amount is its mean, and the look is
 * taken once for each path through the outcomes of tables and of repeats.
 */
public final class Chance {
    /** A path less likely than this does not fork again, and rolls with the board's luck. */
    private static final double RAREST = 1.0 / 256;

    private static final int MAX_FORKS = 64;

    /** In a plan, a path less likely than this takes amounts at their mean. */
    private static final double RAREST_LEANING = 1.0 / 8;

    /** The same for an amount that cannot end the fight. */
    private static final double RAREST_HARMLESS = 1.0 / 2;

    /** What a look ahead is for. */
    public enum Look {
        /** To say what is coming: amounts are their mean, and the hero goes on past the last HP. */
        FORECAST,
        /** To plan the next move from: amounts are their mean. */
        STEP,
        /** To judge a plan: the first amounts come up in several ways, and a die that is rerolled in every way. */
        PLAN
    }

    private final Board board;
    private final View view;
    private final int[] scratch;
    private final double[] terms = new double[Amount.MAX_TERMS];

    /** By fork of the present path: the way taken, and the next that can be; -1 if there is none. */
    private final int[] taken = new int[MAX_FORKS];

    private final int[] untried = new int[MAX_FORKS];
    private boolean looking;
    private Look look = Look.FORECAST;
    private boolean gambled;
    /** How many forks have their way set by an earlier path. */
    private int fixed;

    private int depth;
    private double weight;

    Chance(Board board, View view) {
        this.board = board;
        this.view = view;
        scratch = new int[board.spec.space().scratch()];
    }

    /** Whether this is a look ahead, in which no card is drawn and no die of the table is rolled. */
    public boolean isLooking() {
        return looking;
    }

    /** From now on this board only looks ahead. Begins the first path of a look. */
    public void firstPath(Look purpose) {
        looking = true;
        look = purpose;
        gambled = false;
        fixed = depth = 0;
        weight = 1;
    }

    public boolean isLooking(Look purpose) {
        return looking && look == purpose;
    }

    /** Whether the path so far has met a table, or a repeat that is left to chance. */
    public boolean hasGambled() {
        return gambled;
    }

    /** The chance of the path so far. */
    public double weight() {
        return weight;
    }

    /** Begins the next path, if there is one. The board must then be put back as it was for the first. */
    public boolean nextPath() {
        while (depth > 0 && untried[depth - 1] < 0) {
            depth--;
        }
        if (depth == 0) {
            return false;
        }
        taken[depth - 1] = untried[depth - 1];
        fixed = depth;
        depth = 0;
        gambled = false;
        weight = 1;
        return true;
    }

    double amount(Amount amount, Unit owner) {
        if (!looking) {
            return (double) roll(amount, owner, board.luckOf(owner));
        }
        if (look != Look.PLAN || amount.spread() == 0 || weight < RAREST_LEANING) {
            return amount.mean(view, owner.id);
        }
        // Worth is nearly in proportion to an amount, except where it may end the fight.
        Unit foe = owner == board.hero ? board.units.foe() : board.hero;
        boolean mayKill = foe.hp() <= 2 * amount.leaning(view, owner.id, 1, terms);
        return mayKill
                ? eachValue(amount, owner)
                : weight >= RAREST_HARMLESS ? leaning(amount, owner, 2) : amount.mean(view, owner.id);
    }

    /** The pips of a die that is gained. A plan cannot go on past such a roll. */
    int pips(Amount amount, Unit owner) {
        if (!looking || look == Look.FORECAST || amount.spread() == 0) {
            return times(amount, owner);
        }
        gambled = true;
        return (int) eachValue(amount, owner);
    }

    /** For one die of up to six sides, that is each of its faces. */
    private double eachValue(Amount amount, Unit owner) {
        long sides = Math.round(Math.sqrt(12 * amount.spread() * amount.spread() + 1));
        return leaning(amount, owner, (int) Math.max(2, Math.min(6, sides)));
    }

    /** Each of so many evenly spaced values in turn, which have the amount's mean and spread. */
    private double leaning(Amount amount, Unit owner, int ways) {
        return amount.leaning(
                view, owner.id, (anyOf(ways) - (ways - 1) / 2.0) / Math.sqrt((ways * ways - 1) / 12.0), terms);
    }

    /** In a look ahead, each of so many ways in turn. */
    public int anyOf(int ways) {
        if (!canFork()) {
            return board.heroLuck.nextInt(ways);
        }
        int way = depth < fixed ? taken[depth] : 0;
        fork(way, way + 1 < ways ? way + 1 : -1, 1.0 / ways);
        return way;
    }

    /** The luck of a draw of rewards. A plan tries so many different ones. */
    public long seed(int ways) {
        gambled = true;
        long seed = board.heroLuck.below(Long.MAX_VALUE / 2);
        return isLooking(Look.PLAN) ? Seeds.game(seed, anyOf(ways)) : seed;
    }

    long roll(Amount amount, Unit owner, Luck luck) {
        return amount.roll(view, owner.id, luck, scratch, terms);
    }

    /** In a look ahead, two and a half times is twice on one path and three times on another. */
    int times(Amount amount, Unit owner) {
        double mean = Math.min(Spec.CEILING, amount(amount, owner));
        int whole = (int) mean;
        double more = mean - whole;
        if (more == 0) {
            return whole;
        }
        gambled = true;
        if (!canFork()) {
            return whole + (board.luckOf(owner).nextInt(Spec.CEILING) < more * Spec.CEILING ? 1 : 0);
        }
        int way = depth < fixed ? taken[depth] : 0;
        fork(way, way == 0 ? 1 : -1, way == 0 ? 1 - more : more);
        return whole + way;
    }

    /** The position of the branch that comes up, or -1. */
    int outcome(Effect.Gamble gamble, Unit owner) {
        gambled = true;
        if (!looking || !canFork()) {
            return gamble.roller().roll(board.luckOf(owner), scratch);
        }
        int way = depth < fixed ? taken[depth] : nextWay(gamble, -1);
        fork(way, nextWay(gamble, way), chanceOf(gamble, way));
        return way < gamble.branches().size() ? way : -1;
    }

    private boolean canFork() {
        return weight >= RAREST && depth < MAX_FORKS;
    }

    private void fork(int way, int next, double chance) {
        taken[depth] = way;
        untried[depth++] = next;
        weight *= chance;
    }

    private static int nextWay(Effect.Gamble gamble, int after) {
        for (int way = after + 1; way <= gamble.branches().size(); way++) {
            if (chanceOf(gamble, way) > 1e-12) {
                return way;
            }
        }
        return -1;
    }

    /** One way more than the branches stands for no outcome. */
    private static double chanceOf(Effect.Gamble gamble, int way) {
        List<Effect.Gamble.Branch> branches = gamble.branches();
        if (way < branches.size()) {
            return branches.get(way).chance();
        }
        double rest = 1;
        for (int i = 0; i < branches.size(); i++) {
            rest -= branches.get(i).chance();
        }
        return rest;
    }
}
