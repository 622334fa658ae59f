package dev.dicelab.prototypes.combat.probe;

import static java.util.Objects.requireNonNullElse;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.explain.DiceView;
import dev.dicelab.prototypes.combat.observe.ObservedFight;
import dev.dicelab.prototypes.combat.play.Options;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches what the player does to a roll: whether it changes, what is paid, and how often it can be done. */
final class RollWatch implements Watcher {
    /** An action that can be taken this often in a row counts as unbounded. */
    static final int ENDLESS = 1000;

    /** The verbs in force. */
    final List<Use> uses = new ArrayList<>();

    /** The first position that allows the most of these actions in a row, and how many that is. */
    @Nullable
    Observation longest;

    int mostInARow;

    private final Fight fight;
    private final Fight copy;
    private final Fight trial;
    private final DiceView view;
    private final int[] actions;
    private long game;
    private @Nullable Taken taken;

    /** What has been seen of one verb. Each observation is the first of its kind. */
    static final class Use {
        final int verb;
        final Rules.Cost rule;
        long times;
        long drifted;
        long refunded;

        @Nullable
        Observation changed;

        @Nullable
        Observation paid;

        @Nullable
        Observation underpaid;

        @Nullable
        Observation gained;

        @Nullable
        Observation refused;

        @Nullable
        Observation overdrawn;

        Use(int verb, Rules.Cost rule) {
            this.verb = verb;
            this.rule = rule;
        }

        String name() {
            return Verb.WORDS.get(verb);
        }
    }

    /** An action whose outcome shows at the next decision. */
    private record Taken(Use use, int action, int asked, int energy, String shown) {}

    RollWatch(GameState state) {
        fight = (Fight) state;
        copy = new ObservedFight(fight.spec);
        trial = new ObservedFight(fight.spec);
        view = new DiceView(fight.board);
        actions = new int[Options.most(fight.spec)];
        Rules rules = fight.spec.rules();
        Stream.of(new Use(Verb.NUDGE, rules.nudge()), new Use(Verb.REROLL, rules.reroll()))
                .filter(use -> rules.has(use.name()))
                .forEach(uses::add);
    }

    @Override
    public void on(int event, int first, int second, int third) {
        if (event == Events.FIGHT_END) {
            taken = null;
        }
    }

    @Override
    public void chose(GameState state, int action) {
        // Dice that have been picked up show nothing new until they are rolled.
        if (taken != null && fight.board.dice.lifted() == 0) {
            noteOutcome(taken);
            taken = null;
        }
        if (fight.board.turn.asked() != 0
                || fight.board.turn.stage() != (fight.spec.hasSlots() ? Turn.ADJUST : Turn.PLAN)) {
            return;
        }
        for (Use use : uses) {
            if (use.refused == null
                    && fight.board.turn.energy() < use.rule.energy()
                    && fight.board.turn.uses(use.verb) < use.rule.perTurn()
                    && fight.legal(use.verb, actions, 0) == 0) {
                use.refused = see("the player has " + fight.board.turn.energy() + " energy, and " + use.name() + ", at "
                        + use.rule.energy() + ", is not on offer");
            }
            repeat(List.of(use));
            if (Actions.verb(action) == use.verb) {
                taken = new Taken(use, action, fight.options.cost(action), fight.board.turn.energy(), shown(action));
            }
        }
        if (uses.size() > 1) {
            repeat(uses);
        }
    }

    private void noteOutcome(Taken act) {
        Use use = act.use();
        int paid = act.energy() - fight.board.turn.energy();
        String words = Words.quote(fight.describe(act.action()));
        Observation payment =
                see(words + " takes the energy from " + act.energy() + " to " + fight.board.turn.energy());
        use.times++;
        if (use.changed == null && !shown(act.action()).equals(act.shown())) {
            use.changed = see(words + " changes what the die shows from " + act.shown() + " to " + shown(act.action()));
        }
        if (paid >= use.rule.energy()) {
            use.paid = requireNonNullElse(use.paid, payment);
        } else {
            use.underpaid = requireNonNullElse(use.underpaid, payment);
            use.drifted += act.asked() < use.rule.energy() ? 1 : 0;
            use.refunded += paid < act.asked() ? 1 : 0;
        }
        if (paid < 0) {
            use.gained = requireNonNullElse(use.gained, payment);
        }
        if (act.asked() > act.energy()) {
            use.overdrawn = requireNonNullElse(use.overdrawn, payment);
        }
    }

    /** Takes the cheapest action of these verbs again and again, on a copy, so that the game itself goes on unchanged. */
    private void repeat(List<Use> verbs) {
        if (mostInARow == ENDLESS) {
            return;
        }
        fight.copyInto(copy);
        int times = 0;
        for (int action = cheapest(verbs); action != Actions.NONE && times < ENDLESS; action = cheapest(verbs)) {
            copy.apply(action);
            if (copy.board.dice.lifted() != 0) {
                copy.apply(copy.defaultAction());
            }
            times++;
        }
        if (times > mostInARow) {
            mostInARow = times;
            longest = see("a player who keeps on can "
                    + Words.list(verbs.stream().map(Use::name).toList(), "or") + " "
                    + (times == 1 ? "once" : Numbers.grouped(times) + " times")
                    + (times == ENDLESS ? " in a row" : ", and then no more"));
        }
    }

    /** The action that leaves the most energy, so that a refund counts as a discount does. */
    private int cheapest(List<Use> verbs) {
        int best = Actions.NONE;
        int most = -1;
        for (Use use : verbs) {
            int count = copy.legal(use.verb, actions, 0);
            for (int i = 0; i < count; i++) {
                copy.copyInto(trial);
                trial.apply(actions[i]);
                if (trial.board.turn.energy() > most) {
                    most = trial.board.turn.energy();
                    best = actions[i];
                }
            }
        }
        return best;
    }

    private String shown(int action) {
        return view.shows(fight.options.die(action));
    }

    private Observation see(String what) {
        return Observation.of(game, fight, what);
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        game = gameIndex + 1;
    }
}
