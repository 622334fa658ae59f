package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.engine.Chance;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The engine, run on a copy that knows nothing which the player does not. */
public final class Lookahead {
    private static final long ANY_SEED = 0;

    private final Fight fight;

    /** A forecast makes none of its own, or one would never end. */
    private final boolean isForecast;

    /** By unit. */
    private final double[] incoming;

    // Made on first use.
    private @Nullable ObservedFight forecast;
    private @Nullable ObservedFight after;

    private final Consequences consequences;
    private long forecastVersion = -1;
    private double total;
    private double hpLeft;

    Lookahead(Fight fight, boolean isForecast) {
        this.fight = fight;
        this.isForecast = isForecast;
        incoming = new double[fight.board.units.size()];
        consequences = new Consequences(fight);
    }

    /** What would come at the hero, before Block, if the turn ended now. For a formula, in the middle of an action. */
    double incomingNow() {
        playOut();
        forecastVersion = -1;
        return total;
    }

    /** The same at a decision, where the answer holds until the next action. */
    public double incoming() {
        if (forecastVersion != fight.version()) {
            playOut();
            forecastVersion = fight.version();
        }
        return total;
    }

    public double incomingFrom(Unit enemy) {
        incoming();
        return incoming[enemy.id];
    }

    /** The hero's HP at the end of the turn. Below 0, it says by how much the blows are too much. */
    double hpLeft() {
        incoming();
        return hpLeft;
    }

    private void playOut() {
        Unit hero = fight.board.hero;
        Arrays.fill(incoming, 0);
        total = 0;
        if (isForecast || fight.board.turn.stage() == Turn.REWARD || fight.board.units.isDecided()) {
            hpLeft = hero.hp();
            return;
        }
        if (forecast == null) {
            forecast = new ObservedFight(fight.spec, true);
        }
        Chance chance = forecast.runner.chance;
        hpLeft = 0;
        chance.firstPath(Chance.Look.FORECAST);
        do {
            fight.imagine(forecast, ANY_SEED);
            forecast.round.finish();
            double all = 0;
            for (int unit = 0; unit < incoming.length; unit++) {
                all += forecast.runner.blows.incomingFrom(unit);
                incoming[unit] += chance.weight() * forecast.runner.blows.incomingFrom(unit);
            }
            int left = forecast.board.hero.hp();
            total += chance.weight() * all;
            hpLeft += chance.weight() * (left > 0 ? left : Math.min(0, hero.hp() + hero.block() - all));
        } while (chance.nextPath());
    }

    /** One of the figures of {@link Consequences}. */
    double consequence(int action, Consequences.Figure figure) {
        if (consequences.begin(action)) {
            follow(action);
            consequences.end(action, hpLeft());
        }
        return consequences.get(figure);
    }

    /** After the roll: the HP that enemies would lose by a nudge and then the resolve, or by the resolve alone. */
    public double resolvedDamage(int action) {
        int resolve = Verb.action(Verb.RESOLVE, 0, 0);
        ObservedFight copy = firstPath();
        double damage = 0;
        do {
            take(copy, action, action == resolve ? Actions.NONE : resolve);
            damage += copy.runner.chance.weight()
                    * (double) (copy.board.progress.damage() - fight.board.progress.damage());
        } while (copy.runner.chance.nextPath());
        return damage;
    }

    private void follow(int action) {
        ObservedFight copy = firstPath();
        do {
            take(copy, action, Actions.NONE);
            consequences.visit(copy, copy.runner.chance.weight());
        } while (copy.runner.chance.nextPath());
    }

    /** The copy that actions are tried on, at the first path that chance can take. */
    private ObservedFight firstPath() {
        if (after == null) {
            after = new ObservedFight(fight.spec);
        }
        after.runner.chance.firstPath(Chance.Look.FORECAST);
        return after;
    }

    /** Takes an action from the present position, and then another if there is one. */
    private void take(ObservedFight copy, int action, int then) {
        fight.imagine(copy, ANY_SEED);
        if (copy.board.turn.stage() == Turn.REWARD) {
            copy.flow.answerOffer(action);
        } else {
            copy.moves.take(action);
        }
        if (then != Actions.NONE && copy.board.turn.asked() == 0 && !copy.board.units.isDecided()) {
            copy.moves.take(then);
        }
        while (copy.board.turn.asked() != 0 && !copy.board.units.isDecided()) {
            copy.moves.take(
                    copy.board.turn.isOpen(Verb.TARGET)
                            ? Verb.action(Verb.TARGET, 0, copy.board.units.weakest().id)
                            : copy.defaultAction());
        }
        copy.changed();
    }
}
