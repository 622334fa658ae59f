package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Words;
import java.util.List;

/** One combat prototype, as the lab sees it. */
record Combat(Setup setup) implements Game {
    static final int WON = 0;
    static final int TIMED_OUT = 1;
    static final int TURNS = 2;
    static final int DAMAGE = 3;
    static final int HP_LOST = 4;
    static final int ACTIONS = 5;

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public List<String> verbs() {
        return Move.VERBS;
    }

    @Override
    public List<Variable> variables() {
        return CombatVariables.ALL;
    }

    @Override
    public List<String> measures() {
        return List.of("won", "timedOut", "turns", "damage", "hpLost", "actions");
    }

    @Override
    public List<Metric> metrics() {
        return List.of(
                Metric.rate(Metric.WIN_RATE, "Win rate", WON).asHeadline(),
                Metric.mean("turns", "Turns", TURNS).asHeadline(),
                Metric.ratio("damagePerTurn", "Damage a turn", DAMAGE, TURNS).asHeadline(),
                Metric.mean("hpLost", "HP lost", HP_LOST),
                Metric.mean("actions", "Actions", ACTIONS),
                Metric.rate(Metric.TIMEOUT_RATE, "Timeouts", TIMED_OUT));
    }

    @Override
    public List<Rule> rules() {
        return setup.rules().inForce();
    }

    @Override
    public List<Event> events() {
        return Herald.EVENTS;
    }

    @Override
    public List<String> warnings() {
        List<Integer> faces = setup.dice().faces(Move.ELEMENT);
        if (faces.contains(Face.WILD)) {
            return List.of();
        }
        List<String> shown = faces.stream()
                .filter(Face::isBase)
                .map(setup.elements()::get)
                .distinct()
                .toList();
        return setup.cards().stream()
                .filter(card -> !faces.contains(card.element()))
                .map(card -> "cards." + card.name() + ".element: no face of the element die shows "
                        + Words.quote(setup.elements().get(card.element()))
                        + Words.suggest(setup.elements().get(card.element()), shown))
                .toList();
    }

    @Override
    public int maxActions() {
        int faces = setup.dice().number().size() + setup.dice().element().size();
        int nudgesRerollsAndResolve = 4 + 2 + 1;
        return setup.hand() * (setup.slots() + faces) + faces + nudgesRerollsAndResolve;
    }

    @Override
    public GameState newState() {
        return new Fight(setup);
    }
}
