package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;
import java.util.List;

/** What one action comes to, as the mean over the positions that it leads to. It keeps the last that was asked about. */
final class Consequences {
    enum Figure {
        DAMAGE("HP that the action would take from enemies."),
        BROKEN("Block that it would take from them."),
        KILLS("How many enemies fewer it would leave."),
        SAVED("How much more HP the hero would have if the turn ended after it."),
        LASTING("Stacks that it would gain of statuses that last, less those that help the enemies."),
        PASSING("The same of statuses that wear off."),
        DRAW("Cards that it would draw."),
        ENERGY("Energy that it would give, beyond its cost."),
        DICE("How many more dice the pool would have; below 0 if it spends some."),
        PIPS("The same for the pool's pips.");

        static final List<Figure> ALL = List.of(values());

        final String meaning;

        Figure(String meaning) {
            this.meaning = meaning;
        }

        @SuppressWarnings("EnumOrdinal") // It is never stored.
        int index() {
            return ordinal();
        }
    }

    private final Fight fight;
    private final Status[] statuses;
    private final double[] figures = new double[Figure.ALL.size()];
    private long version = -1;
    private int action;

    Consequences(Fight fight) {
        this.fight = fight;
        statuses = fight.spec
                .statusesInPlay()
                .filter(status -> status.quantity().isStacks())
                .toArray(Status[]::new);
    }

    /** Returns whether the action's positions have yet to be visited. */
    boolean begin(int asked) {
        if (version == fight.version() && action == asked) {
            return false;
        }
        version = -1;
        Arrays.fill(figures, 0);
        return true;
    }

    void end(int asked, double hpLeftWithoutIt) {
        add(Figure.SAVED, -hpLeftWithoutIt);
        add(Figure.ENERGY, fight.options.cost(asked));
        version = fight.version();
        action = asked;
    }

    double get(Figure figure) {
        // Chances are not exact, and what is 0 on paper must be 0 here.
        return Math.rint(figures[figure.index()] * 1e9) / 1e9;
    }

    private void add(Figure figure, double amount) {
        figures[figure.index()] += amount;
    }

    void visit(ObservedFight view, double chance) {
        Board before = fight.board;
        Board after = view.board;
        add(Figure.DAMAGE, chance * (double) (after.progress.damage() - before.progress.damage()));
        add(Figure.KILLS, chance * (before.units.living() - (after.units.isWon() ? 0 : after.units.living())));
        add(Figure.SAVED, chance * view.lookahead.hpLeft());
        add(Figure.DRAW, chance * (after.turn.owedCards() - before.turn.owedCards()));
        add(Figure.ENERGY, chance * (after.turn.energy() - before.turn.energy()));
        add(Figure.DICE, chance * (Long.bitCount(after.dice.live()) - Long.bitCount(before.dice.live())));
        add(Figure.PIPS, chance * (after.dice.pips() - before.dice.pips()));
        addStacks(before.hero, after.hero, chance);
        for (Unit enemy = before.units.first(); enemy != null; enemy = before.units.after(enemy)) {
            Unit later = after.units.unit(enemy.id);
            add(Figure.BROKEN, chance * Math.max(0, enemy.block() - later.block()));
            addStacks(enemy, later, later.isAlive() ? -chance : 0);
        }
    }

    private void addStacks(Unit before, Unit after, double weight) {
        for (Status status : statuses) {
            int column = status.quantity().column();
            boolean lasts = status.decay().by() == 0 && status.lasts() != Status.Lasts.TURN;
            double more = (double) after.has(column) - before.has(column);
            add(lasts ? Figure.LASTING : Figure.PASSING, weight * (status.debuff() ? -more : more));
        }
    }
}
