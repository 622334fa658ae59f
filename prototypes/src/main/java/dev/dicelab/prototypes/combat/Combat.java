package dev.dicelab.prototypes.combat;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Distribution;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Feature;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Words;
import java.util.List;
import java.util.Optional;

/** One combat prototype, as the lab sees it. */
record Combat(Setup setup) implements Game, Carded, Explained {
    static final int WON = 0;
    static final int TIMED_OUT = 1;
    static final int TURNS = 2;
    static final int DAMAGE = 3;
    static final int HP_LOST = 4;
    static final int ACTIONS = 5;
    static final int HP_LEFT = 6;
    static final int MARGIN = 7;

    /** HP is counted point by point up to this many bars. */
    private static final int MAX_BARS = 200;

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
        return List.of("won", "timedOut", "turns", "damage", "hpLost", "actions", "hpLeft", "margin");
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
    public List<Feature> features() {
        return CombatFeatures.of(setup);
    }

    @Override
    public List<Event> events() {
        return Herald.EVENTS;
    }

    @Override
    public List<String> warnings() {
        List<Integer> faces = setup.dice().element();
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
        // The hand counts as one card more, since places are listed before it is known whether any card can go there.
        return (setup.hand() + 1) * (setup.slots() + faces) + faces + nudgesRerollsAndResolve;
    }

    @Override
    public GameState newState() {
        return new Fight(setup);
    }

    @Override
    public List<String> cards() {
        return setup.cards().stream().map(Card::name).toList();
    }

    @Override
    public Change oneMore(String card) {
        int copies = setup.cards().get(cards().indexOf(card)).copies();
        return Change.of("cards." + card + ".copies", Integer.toString(copies + 1));
    }

    /** Nobody can pay for it. One that could be played would fill slots and faces, and so do something. */
    @Override
    public Change oneDud() {
        String name = "dud";
        while (cards().contains(name)) {
            name += "_";
        }
        String element =
                setup.elements().isEmpty() ? "none" : setup.elements().get(0).replace("'", "''");
        return Change.of(
                "cards." + name, "{element: '" + element + "', cost: " + SetupReader.MAX_NUMBER + ", effects: []}");
    }

    @Override
    public int turnsMeasure() {
        return TURNS;
    }

    @Override
    public int marginMeasure() {
        return MARGIN;
    }

    @Override
    public List<Distribution> distributions() {
        return List.of(
                new Distribution("turns", "Turns", TURNS, 1),
                new Distribution(
                        "damage", "Damage dealt", DAMAGE, 1 + setup.enemy().hp() / MAX_BARS),
                new Distribution("hpLeft", "Hero's HP left", HP_LEFT, 1 + setup.heroHp() / MAX_BARS));
    }

    @Override
    public List<DetailTable> tables() {
        return Chronicle.tables(setup);
    }

    @Override
    public Optional<Watcher> watcher(Notes notes) {
        return Optional.of(new Chronicle(setup, notes));
    }
}
