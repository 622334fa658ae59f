package dev.dicelab.prototypes.combat;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Diced;
import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.detail.Distribution;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Feature;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Gridded;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Scored;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.Traced;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.probe.Stocked;
import dev.dicelab.core.probe.Tunable;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** One combat prototype, as the lab sees it. */
record Combat(Setup setup)
        implements Game, Gridded, Carded, Diced, Explained, Scored, Narrated, Traced, Probed, Stocked, Tunable {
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
        return CombatVariables.of(setup);
    }

    @Override
    public List<String> measures() {
        return setup.metrics().measures();
    }

    @Override
    public List<Metric> metrics() {
        return setup.metrics().metrics(name -> Ranges.of(setup, name));
    }

    @Override
    public List<Rule> rules() {
        List<Rule> rules = new ArrayList<>(setup.rules().inForce());
        setup.passives().forEach(passive -> rules.add(passive.rule()));
        for (Enemy enemy : setup.enemies()) {
            if (!enemy.phases().isEmpty()) {
                rules.add(new Rule(
                        setup.isRun() ? "phases of " + enemy.name() : "phases",
                        enemy.path() + ".phases",
                        "The enemy changes as the fight goes on."));
            }
        }
        rules.addAll(setup.run().rules());
        return List.copyOf(rules);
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
        return CombatWarnings.of(setup);
    }

    @Override
    public int maxActions() {
        int faces = setup.dice().number().size() + setup.dice().element().size();
        int nudgesRerollsAndResolve = 4 + 2 + 1;
        int hand = Math.min(Deck.MAX_HAND, setup.cards().size());
        int picksAndSkip = setup.run().offer() + 1;
        // The hand counts as one card more, since places are listed before it is known whether any card can go there.
        return (hand + 1) * (setup.slots() + faces) + faces + nudgesRerollsAndResolve + picksAndSkip;
    }

    @Override
    public GameState newState() {
        return new Fight(setup);
    }

    @Override
    public Optional<Layout> layout(int verb) {
        return Grids.layout(setup, verb);
    }

    @Override
    public int count(View view, int[] scratch) {
        Fight fight = (Fight) view;
        return fight.options.fitsGrids && fight.acting
                ? Grids.count(fight)
                : Actions.listAll(view, Move.VERBS.size(), scratch);
    }

    @Override
    public Set<Axis> axes(int verb, Variable variable) {
        return Grids.axes(setup, verb, variable).orElse(Gridded.anyAxes(variable));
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
        return Scorecard.TURNS;
    }

    @Override
    public int marginMeasure() {
        return Scorecard.MARGIN;
    }

    @Override
    public List<Distribution> distributions() {
        int enemyHp = setup.enemies().stream()
                .mapToInt(enemy -> enemy.health().start())
                .sum();
        return List.of(
                new Distribution("turns", "Turns", Scorecard.TURNS, 1),
                new Distribution("damage", "Damage dealt", Scorecard.DAMAGE, 1 + enemyHp / MAX_BARS),
                new Distribution(
                        "hpLeft",
                        "Hero's HP left",
                        Scorecard.HP_LEFT,
                        1 + setup.hero().health().max() / MAX_BARS));
    }

    @Override
    public List<DetailTable> tables() {
        return Chronicle.tables(setup);
    }

    @Override
    public Optional<Watcher> watcher(Notes notes) {
        return Optional.of(new Chronicle(setup, notes));
    }

    /** The margin: what HP the hero has left, less what the enemies have. */
    @Override
    public double score(GameState finished) {
        return ((Fight) finished).scorecard.margin();
    }

    @Override
    public Narrator narrator(GameState state, long gameIndex, Consumer<Told> audience) {
        return new FightNarrator((Fight) state, audience);
    }

    @Override
    public Map<String, List<String>> probes() {
        return CombatProbes.keys();
    }

    @Override
    public Probe probe(String check, Setting clause) {
        return CombatProbes.read(this, check, clause);
    }

    @Override
    public List<Trait> audit(Games games) {
        return new FaceProbes(games).audit();
    }

    @Override
    public List<String> verbsInPlay() {
        return Stock.verbs(setup);
    }

    @Override
    public List<String> cardsInPlay() {
        return Stock.cards(setup).stream().map(cards()::get).toList();
    }

    @Override
    public List<Reward> rewards() {
        return Stock.rewards(setup);
    }

    @Override
    public Watcher useWatcher(IntConsumer tookEffect) {
        return new UseWatch(setup, tookEffect);
    }

    @Override
    public Parts behind(List<Told> stretch, List<Told> before) {
        return LoopParts.of(setup, stretch, before);
    }

    /** Together they move the win rate and the length of a fight. */
    @Override
    public List<String> dials() {
        return List.of("enemy.hp", "hero.hp");
    }

    @Override
    public List<DieView> dice(GameState state) {
        return new TableView((Fight) state).rings();
    }
}
