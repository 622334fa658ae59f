package dev.dicelab.prototypes.combat;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Diced;
import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.detail.Distribution;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.detail.Playout;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Feature;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Scored;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.Traced;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.grid.Gridded;
import dev.dicelab.core.grid.Gridded.Axis;
import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.Gauges;
import dev.dicelab.core.hunt.MoveTraits;
import dev.dicelab.core.hunt.Piece;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.learn.Scout;
import dev.dicelab.core.learn.Sign;
import dev.dicelab.core.learn.Staged;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.probe.Stocked;
import dev.dicelab.core.probe.Tunable;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.explain.DiceView;
import dev.dicelab.prototypes.combat.explain.FightDetails;
import dev.dicelab.prototypes.combat.explain.FightNarrator;
import dev.dicelab.prototypes.combat.explain.LoopParts;
import dev.dicelab.prototypes.combat.hunt.FightGauges;
import dev.dicelab.prototypes.combat.hunt.FightTraits;
import dev.dicelab.prototypes.combat.hunt.Inventory;
import dev.dicelab.prototypes.combat.hunt.PrintedOrder;
import dev.dicelab.prototypes.combat.load.Additions;
import dev.dicelab.prototypes.combat.load.SpecReader;
import dev.dicelab.prototypes.combat.observe.ObservedFight;
import dev.dicelab.prototypes.combat.observe.ScriptVariables;
import dev.dicelab.prototypes.combat.play.Options;
import dev.dicelab.prototypes.combat.play.Wording;
import dev.dicelab.prototypes.combat.probe.CombatProbes;
import dev.dicelab.prototypes.combat.probe.MapUseWatch;
import dev.dicelab.prototypes.combat.probe.UseWatch;
import dev.dicelab.prototypes.combat.run.FightMeasures;
import dev.dicelab.prototypes.combat.run.Ranges;
import dev.dicelab.prototypes.combat.scout.FightScout;
import dev.dicelab.prototypes.combat.scout.MapStages;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Health;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import dev.dicelab.prototypes.combat.turn.Grids;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One combat prototype, as the lab sees it. */
final class Combat
        implements Drafted,
                Gridded,
                Observed,
                Carded,
                Diced,
                Explained,
                Scored,
                Narrated,
                Traced,
                Probed,
                Stocked,
                Tunable {
    /** HP is counted point by point up to this many bars. */
    private static final int MAX_BARS = 200;

    final Spec spec;

    private final Node.Mapping file;
    private final Map<String, Supplier<Change>> additions;
    private final boolean countsByGrids;

    /** How many fights the hero's HP has to last for on a map. A hunt makes a row of the map, which still knows that. */
    private final double lasts;

    Combat(Setting prototype) {
        this(prototype, 1);
    }

    private Combat(Setting prototype, double fights) {
        spec = SpecReader.read(prototype);
        lasts = spec.hasMap() ? FightGauges.lasts(spec) : fights;
        file = prototype.mapping();
        additions = Additions.oneMore(spec, file);
        countsByGrids = Grids.counts(spec);
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public List<String> verbs() {
        return Verb.WORDS;
    }

    @Override
    public List<Variable> variables() {
        return ScriptVariables.of(spec);
    }

    @Override
    public List<Sign> signs() {
        return new FightScout(spec).signs();
    }

    @Override
    public String scoreUnit() {
        return "HP";
    }

    @Override
    public Scout newScout() {
        return new FightScout(spec);
    }

    @Override
    public Optional<Staged> stages() {
        return spec.hasMap() ? Optional.of(new MapStages(spec)) : Optional.empty();
    }

    @Override
    public Optional<String> habit(View view, int action) {
        return new Wording(((Fight) view).board, ((Fight) view).options).kindOf(action);
    }

    @Override
    public List<String> measures() {
        return spec.metrics().measures();
    }

    @Override
    public List<Metric> metrics() {
        return spec.metrics().metrics(name -> Ranges.of(spec, name));
    }

    @Override
    public List<Rule> rules() {
        return spec.switchable();
    }

    @Override
    public List<Feature> features() {
        return CombatFeatures.of(spec);
    }

    @Override
    public List<Event> events() {
        return Events.ALL;
    }

    @Override
    public List<String> warnings() {
        return CombatWarnings.of(spec);
    }

    @Override
    public int maxActions() {
        return Options.most(spec);
    }

    @Override
    public GameState newState() {
        return new ObservedFight(spec);
    }

    @Override
    public Optional<Layout> layout(int verb) {
        return Grids.layout(spec, verb);
    }

    @Override
    public int count(View view, int[] scratch) {
        Fight fight = (Fight) view;
        return countsByGrids && fight.board.turn.stage() != Turn.REWARD && fight.board.turn.asked() == 0
                ? Grids.count(fight)
                : Actions.listAll(view, Verb.COUNT, scratch);
    }

    @Override
    public Set<Axis> axes(int verb, Variable variable) {
        return ScriptVariables.axes(spec, verb, variable);
    }

    @Override
    public List<String> cards() {
        return List.copyOf(additions.keySet());
    }

    @Override
    public Change oneMore(String card) {
        return requireNonNull(additions.get(card)).get();
    }

    @Override
    public OptionalDouble fixedCost(String card) {
        int index = spec.names().cards().indexOf(card);
        return index < 0
                        || spec.cards().get(index).is(Card.Keyword.X)
                        || spec.cards().get(index).is(Card.Keyword.UNPLAYABLE)
                ? OptionalDouble.empty()
                : OptionalDouble.of(spec.cards().get(index).cost());
    }

    @Override
    public Change oneDud() {
        return Additions.dud(spec);
    }

    @Override
    public List<Piece> pieces() {
        return new Inventory(spec, file).pieces();
    }

    @Override
    public List<Change> changesFor(Build build) {
        return new Inventory(spec, file).changesFor(build);
    }

    @Override
    public Drafted with(Build build) {
        return new Combat(Setting.root(new Inventory(spec, file).fileFor(build)), lasts);
    }

    @Override
    public List<String> optionalVerbs() {
        return Verb.WORDS.stream().filter(spec.rules()::has).toList();
    }

    @Override
    public Map<String, List<String>> betters() {
        return PrintedOrder.betters(spec);
    }

    @Override
    public MoveTraits newTraits() {
        return new FightTraits(spec);
    }

    @Override
    public Gauges gauges() {
        return new FightGauges(spec, lasts);
    }

    @Override
    public int turnsMeasure() {
        return FightMeasures.TURNS;
    }

    @Override
    public int marginMeasure() {
        return FightMeasures.MARGIN;
    }

    /** A fight with slots lists all the verbs that its variants could have, so that they have the same rows. */
    @Override
    public boolean tablesVerb(int verb) {
        return (spec.hasSlots() && verb <= Verb.SKIP) || verbsInPlay().contains(Verb.WORDS.get(verb));
    }

    @Override
    public List<Distribution> distributions() {
        int enemyHp = (int) spec.hp(Health::most).sum();
        return List.of(
                new Distribution("turns", "Turns", FightMeasures.TURNS, 1),
                new Distribution("damage", "Damage dealt", FightMeasures.DAMAGE, 1 + enemyHp / MAX_BARS),
                new Distribution(
                        "hpLeft",
                        "Hero's HP left",
                        FightMeasures.HP_LEFT,
                        1 + spec.hero().health().highestMax() / MAX_BARS));
    }

    @Override
    public List<DetailTable> tables() {
        return FightDetails.tables(spec);
    }

    @Override
    public Optional<Watcher> watcher(Notes notes, Playout playout) {
        return Optional.of(new FightDetails(spec, notes, playout));
    }

    /** The margin: what HP the hero has left, less what the enemies have. */
    @Override
    public double score(GameState finished) {
        return ((Fight) finished).fightMeasures.score();
    }

    @Override
    public Narrator narrator(GameState state, long gameIndex, Consumer<Told> audience) {
        return new FightNarrator((Fight) state, audience);
    }

    @Override
    public Map<String, Keys> probes() {
        return CombatProbes.keys();
    }

    @Override
    public Probe probe(String check, Setting clause) {
        return CombatProbes.read(spec, check, clause);
    }

    @Override
    public List<Trait> audit(Games games) {
        return CombatProbes.audit(games);
    }

    @Override
    public List<String> verbsInPlay() {
        return Verb.inPlay(spec);
    }

    @Override
    public List<String> cardsInPlay() {
        return UseWatch.cards(spec).stream()
                .map(card -> spec.cards().get(card).name())
                .toList();
    }

    @Override
    public List<String> notJudged() {
        return cards().stream()
                .filter(name -> {
                    int card = spec.names().cards().indexOf(name);
                    return card < 0 || UseWatch.onlyClogs(spec.cards().get(card));
                })
                .toList();
    }

    @Override
    public List<Reward> rewards() {
        return spec.hasMap() ? MapUseWatch.rewards(spec) : UseWatch.rewards(spec);
    }

    @Override
    public Watcher useWatcher(IntConsumer tookEffect) {
        return spec.hasMap() ? new MapUseWatch(spec, tookEffect) : new UseWatch(spec, tookEffect);
    }

    @Override
    public Parts behind(List<Told> stretch, List<Told> before) {
        return LoopParts.of(spec, stretch, before);
    }

    /** Together they move the win rate and the length of a fight. HP that is rolled is no dial. */
    @Override
    public List<String> tunablePaths() {
        Stream<String> enemy = spec.enemiesInPlay()
                .filter(kind -> kind.health().least() == kind.health().most())
                .limit(1)
                .map(kind -> kind.path() + ".hp");
        return Stream.concat(spec.isRun() ? Stream.of("enemy.hp") : enemy, Stream.of("hero.hp"))
                .toList();
    }

    @Override
    public List<DieView> dice(GameState state) {
        Board board = ((Fight) state).board;
        // While a row's reward is picked, the table is laid for the next fight already.
        return !spec.hasMap() && board.isBetween() ? List.of() : new DiceView(board).drawn();
    }
}
