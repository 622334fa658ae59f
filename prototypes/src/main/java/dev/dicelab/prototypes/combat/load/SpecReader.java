package dev.dicelab.prototypes.combat.load;

import static java.util.Objects.requireNonNullElse;

import dev.dicelab.core.expr.OwnMetrics;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.run.FightMeasures;
import dev.dicelab.prototypes.combat.sheet.Headings;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.InPlay;
import dev.dicelab.prototypes.combat.spec.Modifier;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.RunPlan;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Deck;
import dev.dicelab.prototypes.combat.state.Units;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a combat file and makes its {@link Spec}. */
public final class SpecReader {
    private static final Shape<Integer> CARDS_HELD = Shape.whole(0, Deck.MAX_HAND);

    private static final Key<Integer> HAND = Key.of("hand", CARDS_HELD, "Cards drawn each turn.");
    private static final Key<Integer> MAX_HAND = Key.of("maxHand", CARDS_HELD, "The most cards that the hand can hold.")
            .orElse(Deck.MAX_HAND);
    private static final Key<Boolean> RETAIN = Key.flag("retain", "Whether the hand is kept at the end of a turn.");
    private static final Key<Setting> RELICS = PassivesReader.key("Effects that fire by themselves, by name.");
    private static final Key<Setting> HERO = Key.of(
                    "hero",
                    Shape.map(HealthReader.KEYS.and(HAND, MAX_HAND, RETAIN, RELICS, EnemyReader.NAME)),
                    "The player's side.")
            .needed();

    private static final Key<Integer> BASE = Shapes.number("base", "Each turn's energy.");
    private static final Key<Integer> PER_SLOT = Shapes.number("perEmptySlot", "More for each empty slot.");
    private static final Key<Boolean> CARRY = Key.flag("carry", "Whether unspent energy is kept.");
    private static final Key<Integer> START = Shapes.number("start", "With carry, what there is before turn 1.");
    private static final Key<Integer> MAX =
            Key.of("max", Shapes.NUMBER, "The most that there can be.").orElse(Spec.CEILING, "no bound");
    static final Key<Setting> ENERGY = Key.of(
            "energy",
            Shape.map(Keys.of(BASE, PER_SLOT, CARRY, START, MAX)),
            "What pays for cards and for actions on the dice.");

    private static final Key<Integer> MAX_TURNS = Key.of(
                    "maxTurns", Shape.whole(1, 10_000), "After this turn the fight is a timeout.")
            .orElse(100);
    static final Key<Integer> SLOTS = Key.of(
            "slots",
            Shape.whole(1, 100),
            "How many slots hold played cards until a die picks them. Without slots, cards act when played.");
    private static final Key<Integer> MAX_ENEMIES = Key.of(
                    "maxEnemies",
                    Shape.whole(1, Units.MAX_ENEMIES),
                    "While so many enemies live, a summon does nothing.")
            .orElse(0, "none");

    public static final Keys KEYS = Keys.of(
            MAX_TURNS,
            SLOTS,
            HERO,
            ENERGY,
            DiceReader.KEY,
            RulesReader.KEY,
            CardsReader.CARDS,
            CardsReader.EQUIPMENT,
            CardsReader.POTIONS,
            StatusReader.RELICS,
            EnemyKinds.ENEMY,
            EnemyKinds.ENEMIES,
            EnemyKinds.KEY,
            MAX_ENEMIES,
            StatusReader.STATUSES,
            StatusReader.COUNTERS,
            RunReader.KEY,
            OwnMetrics.KEY,
            Headings.KEY);

    private final Setting file;
    private final int maxTurns;
    private final int slots;
    private final Setting hero;
    private final CardsReader cardsReader;
    private final DiceReader diceReader;
    private final StatusReader statusReader;
    private final EnemyKinds enemyKinds;
    private final @Nullable MapOutline outline;
    private final List<MapReader.Listed> goods;
    private final Names names;
    private final LimitsReader limits = new LimitsReader();

    /** Finds all that the file names. */
    private SpecReader(Setting file) {
        this.file = KEYS.checkFile(file);
        maxTurns = MAX_TURNS.in(file);
        slots = DiceReader.pickCards(file) ? SLOTS.in(file) : SLOTS.find(file).orElse(0);
        hero = HERO.in(file);
        cardsReader = new CardsReader(file, slots > 0);
        diceReader =
                new DiceReader(slots, cardsReader.deck(), cardsReader.names().size());
        List<CombatDie> dice = diceReader.read(file);
        boolean anyMatches = dice.stream().anyMatch(die -> die.role() == CombatDie.Role.MATCHES);
        cardsReader.readElements(diceReader, anyMatches);
        if (slots > 0 && !anyMatches && cardsReader.hasElements()) {
            DiceReader.KEY.get(file).check(all -> all.get(CombatDie.ELEMENT));
        }
        statusReader = new StatusReader(file);
        SideFileReader.headings(
                file,
                statusReader.quantities().stream().map(Quantity::word).toList(),
                true,
                Trade.isIn(file.mapping()));
        outline = RunReader.KEY.at(file).flatMap(RunReader::outline).orElse(null);
        enemyKinds = new EnemyKinds(file, outline);
        List<List<String>> words = cardsReader.words(diceReader.elements());
        goods = outline == null
                ? List.of()
                : Stream.of(cardsReader.goods(words), statusReader.relics(), RunReader.goods(RunReader.KEY.get(file)))
                        .flatMap(List::stream)
                        .toList();
        names = new Names(
                slots,
                dice,
                diceReader.elements(),
                cardsReader.names(),
                cardsReader.deck().size(),
                words,
                statusReader.quantities(),
                enemyKinds.names(),
                enemyKinds.intentNames(),
                goods.stream().map(MapReader.Listed::good).toList());
    }

    public static Spec read(Setting file) {
        return file.readAll(top -> new SpecReader(top).spec()).get();
    }

    /** The last step is put off until the file is known to have no fault, so that it can trust every position in a list. */
    private Supplier<Spec> spec() {
        EffectsReader effects = new EffectsReader(names);
        PassivesReader passives = new PassivesReader(effects, limits, outline != null);
        Optional<Spec.Hero> own = hero.attempt(body -> hero(effects));
        Spec.Energy energy = energy(slots > 0 ? ENERGY.in(file) : ENERGY.orEmpty(file));
        List<Card> cards = cardsReader.read(names, effects, limits, diceReader.effectFaces.values());
        passives.read(RELICS, hero, new Passive.OfHero());
        if (passives.all().isEmpty()) {
            cardsReader.refuseRulesText();
        }
        List<Status> statuses = statusReader.read(effects.formulas, passives, limits);
        cardsReader.readPassives(passives);
        List<Enemy> enemies = enemyKinds.read(new EnemyReader(names, effects, passives, limits));
        Optional<Setting> written = RunReader.KEY.at(file);
        Function<List<Spec.Encounter>, RunPlan> plan =
                RunReader.KEY.attempt(file, body -> plan(body, effects)).orElse(encounters -> RunPlan.NONE);
        FightMeasures.Span span = written.map(body -> body.find("only").isPresent()
                        ? FightMeasures.Span.FIGHT_OF_A_RUN
                        : outline == null ? FightMeasures.Span.ROW : FightMeasures.Span.MAP)
                .orElse(FightMeasures.Span.FIGHT);
        Rules rules = new RulesReader(RulesReader.KEY.orEmpty(file), names).read(effects);
        OwnMetrics metrics = OwnMetrics.read(
                file, FightMeasures.measures(span), FightMeasures.metrics(span), effects.formulas::ofFinishedGame);
        CombatDie.Blanks blanks = diceReader.blanks(file);
        Spec.Space room = new Spec.Space(
                effects.formulas.scratchSize(), limits.count(), effects.cards.moves(), MAX_ENEMIES.in(file));
        return () -> {
            List<Spec.Encounter> encounters = enemyKinds.encounters(enemies);
            refuseUnwinnable(encounters, enemies, room);
            RunPlan run = plan.apply(encounters);
            Reachability reach = new Reachability(cards, enemies, passives.all(), run.rewards());
            InPlay inPlay = follow(reach, own.orElseThrow(), cards, statuses, encounters, rules, run);
            Spec spec = new Spec(
                    maxTurns,
                    slots,
                    own.orElseThrow(),
                    energy,
                    withSpares(inPlay, statuses),
                    blanks,
                    names,
                    cards,
                    statuses,
                    enemies,
                    encounters,
                    reach.passives(statuses),
                    rules,
                    written.isPresent(),
                    run,
                    metrics,
                    room,
                    inPlay,
                    List.copyOf(effects.notices));
            cardsReader.refuseAimedConditions(spec);
            return spec;
        };
    }

    /** It too puts off its last step. */
    private Function<List<Spec.Encounter>, RunPlan> plan(Setting run, EffectsReader effects) {
        RunReader.checkKeep(run);
        MapReader reader =
                outline == null ? null : new MapReader(run, outline, names, goods, effects, enemyKinds::pool);
        List<Reward> rewards = reader == null ? RunReader.rewards(run, names.deck(), effects) : reader.rewards();
        return encounters -> {
            RunPlan plan = RunReader.plan(run, rewards, reader == null ? null : reader.map(run, effects));
            return plan.studying(RunReader.only(run, plan, encounters).orElse(null));
        };
    }

    private Spec.Hero hero(EffectsReader effects) {
        int hand = slots > 0 || !names.deck().isEmpty()
                ? HAND.in(hero)
                : HAND.find(hero).orElse(0);
        return new Spec.Hero(
                HealthReader.health(hero),
                Stream.concat(
                                statusReader.kept(RunReader.KEY
                                        .at(file)
                                        .map(RunReader.GOLD::in)
                                        .orElse(0)),
                                HealthReader.start(hero, effects).stream())
                        .toList(),
                hand,
                MAX_HAND.in(hero),
                RETAIN.in(hero));
    }

    private static Spec.Energy energy(Setting energy) {
        return new Spec.Energy(
                BASE.in(energy), PER_SLOT.in(energy), CARRY.in(energy), START.in(energy), MAX.in(energy));
    }

    private void refuseUnwinnable(List<Spec.Encounter> encounters, List<Enemy> enemies, Spec.Space room) {
        Setting checked = Setting.root(file.mapping());
        for (Spec.Encounter encounter : encounters) {
            if (room.maxEnemies() > 0 && encounter.enemies().size() > room.maxEnemies()) {
                throw MAX_ENEMIES
                        .get(checked)
                        .error("a fight begins with " + encounter.enemies().size() + " enemies, which is more");
            }
            if (encounter.enemies().stream().allMatch(kind -> enemies.get(kind).minion())) {
                String path = enemies.get(encounter.enemies().get(0)).path();
                throw Trees.paths(file.mapping())
                        .getOrDefault(path, file.node())
                        .origin()
                        .error(path, "a fight needs an enemy that is no minion");
            }
        }
    }

    private InPlay follow(
            Reachability reach,
            Spec.Hero own,
            List<Card> cards,
            List<Status> statuses,
            List<Spec.Encounter> encounters,
            Rules rules,
            RunPlan run) {
        reach.holder(new Passive.OfHero());
        own.start().forEach(stacks -> reach.quantity(stacks.quantity()));
        IntStream.range(0, cards.size())
                .filter(card -> cards.get(card).copies() > 0)
                .forEach(reach::card);
        names.dice().forEach(die -> die.faces().forEach(face -> reach.given(Face.card(face))));
        statuses.stream()
                .filter(status -> status.source() == Status.Source.COUNTERS || status.source() == Status.Source.GOLD)
                .forEach(status -> reach.quantity(status.quantity()));
        encounters.forEach(encounter -> encounter.enemies().forEach(reach::enemy));
        reach.effects(requireNonNullElse(rules.doubles(), Effects.NONE));
        RunMap map = run.map();
        if (map == null) {
            IntStream.range(0, run.rewards().size())
                    .filter(reward -> run.rewards().get(reward).weight() > 0)
                    .forEach(reach::reward);
        } else {
            reach.map(map);
        }
        return reach.close();
    }

    /** A pool that can grow has spare dice, which are copies of its first. */
    private List<CombatDie> withSpares(InPlay inPlay, List<Status> statuses) {
        boolean grows = inPlay.has(Effect.GainDie.class)
                || inPlay.statuses().stream()
                        .flatMap(status -> statuses.get(status).modifiers().stream())
                        .anyMatch(modifier -> modifier.of() == Modifier.Of.DICE);
        if (!grows || slots > 0 || names.dice().isEmpty()) {
            return names.dice();
        }
        CombatDie first = names.dice().get(0);
        Stream<CombatDie> spares = IntStream.rangeClosed(1, CombatDie.SPARES)
                .mapToObj(number -> new CombatDie(
                        "extra " + first.kind() + " " + number, first.kind(), first.role(), first.faces(), true));
        return Stream.concat(names.dice().stream(), spares).toList();
    }
}
