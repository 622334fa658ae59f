package dev.dicelab.prototypes.combat.load;

import static java.util.Objects.requireNonNullElse;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.load.effects.BuiltInStatuses;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.FormulaReader;
import dev.dicelab.prototypes.combat.load.effects.GambleReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.load.effects.Topic;
import dev.dicelab.prototypes.combat.sheet.Headings;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Limits;
import dev.dicelab.prototypes.combat.spec.Modifier;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Stacks;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the statuses: first their names, which all effects need, and then what they do. */
final class StatusReader {

    private static final List<Cue> MOMENTS = List.of(Cue.UPKEEP, Cue.TURN_END, Cue.ROUND_END);

    private static final Key<Cue> AT = Key.of(
                    "at",
                    Shape.indexIn(MOMENTS.stream().map(cue -> cue.word).toList())
                            .then(MOMENTS::get),
                    "When it goes down: as its holder's turn begins, as that ends, or when all have acted.")
            .needed();
    private static final Key<Integer> BY =
            Key.of("by", Shape.whole(1, Spec.MAX_NUMBER), "By how much.").orElse(1);
    private static final Keys DECAYING = Keys.of(AT, BY);

    private static final Key<Setting> WHEN = Shapes.condition("It applies only when this holds.");
    private static final Key<Integer> SPEND = Key.of(
                    "spend",
                    Shapes.numberOr("all", Spec.CEILING),
                    "The stacks that are used up each time that it applies.")
            .orElse(0);
    private static final List<Key<Setting>> STEPS = Modifier.Step.ALL.stream()
            .map(step -> Key.of(step.word, Shape.formula(), step.meaning))
            .toList();
    private static final Keys MODIFIER = Keys.of(STEPS).and(WHEN, SPEND);
    private static final Shape<Setting> SOME =
            Shape.named("modifier", () -> Shape.oneOrMore(Shape.map(MODIFIER)).unread());
    private static final Keys NUMBERS = Keys.of(Stream.of(Modifier.Of.values())
            .map(of -> Key.of(of.word, SOME, of.meaning))
            .toList());

    private static final Key<String> TO = Key.of("to", Shape.word(List.of("self", "foe")), "Whom its effect goes to.")
            .orElse("self");
    private static final Key<Status.Lasts> LASTS = Key.word("lasts", Status.Lasts.FIGHT, "When it goes back to 0.");
    private static final Key<Integer> MIN = Key.of(
                    "min", Shape.whole(-Spec.MAX_NUMBER, 0), "The least that a unit can have.")
            .orElse(0);
    private static final Key<Integer> MAX =
            Key.of("max", Shapes.NUMBER, "The most that a unit can have.").orElse(Spec.CEILING, "no bound");
    private static final Key<Boolean> DEBUFF = Key.of(
                    "debuff", Shape.flag(), "Whether it is bad to have, so that a debuff modifier can ward it off.")
            .byDefault("true under to: foe");
    private static final Key<Setting> DECAY =
            Key.of("decay", Shape.anyOf(AT.shape(), Shape.map(DECAYING)), "When it goes 1 toward 0; or a map.");
    private static final Key<Boolean> GRACE = Key.flag(
            "grace",
            "Whether a unit that had none, and gains it while enemies act, is spared its decay and its roundEnd passives in that round.");
    private static final Key<Setting> MODIFIERS =
            Key.of("modifiers", Shape.map(NUMBERS), "The numbers that it changes while its holder has any.");
    private static final Key<Setting> PASSIVES = PassivesReader.key("They belong to each unit that has any of it.");
    private static final Keys KEYS =
            Keys.of(TO, LASTS, MIN, MAX, DEBUFF, DECAY, GRACE, MODIFIERS, PASSIVES, Shapes.DESCRIPTION);
    private static final Shape<Setting> BY_NAME =
            Shape.named("statuses", () -> Shape.byName(Shape.map(KEYS)).unread());

    static final Key<Setting> STATUSES = Key.of(
            BuiltInStatuses.KEY,
            BY_NAME,
            "Statuses of your own, and changes to the built-in ones, by name. Each name is an effect.");
    static final Key<Setting> COUNTERS = Key.of(
            "counters", BY_NAME, "The same as statuses, for those that only count something. They are always in play.");

    private static final int MAX_RELICS = 200;
    private static final Key<Integer> COPIES =
            Key.of("copies", Shape.whole(0, 1), "1 if the hero starts with it.").byDefault("0, or 1 for a starter");
    static final Key<Setting> ON_GAIN = Shapes.effects("They fire when the hero gains it on a map.");
    private static final Keys RELIC =
            Keys.of(MODIFIERS, PASSIVES, ON_GAIN, COPIES).and(Trade.KEYS).and(Shapes.DESCRIPTION);
    static final Key<Setting> RELICS = Key.of(
            "relics",
            Shape.byName(Shape.map(RELIC)).unread(),
            "What the hero can find on a map and then keeps, by name.");

    /** A name follows {@code hero.} and {@code card.}, and is an effect and a column of a sheet. */
    private static final List<String> TAKEN = Stream.of(
                    List.of(
                            "hp", "maxHp", "phase", "is", "if", "to", "times", "lose", "set", "write", "scrape",
                            "swap"),
                    Quantity.BASIC.stream().map(Quantity::word).toList(),
                    GambleReader.KEYS.names(),
                    Headings.RESERVED)
            .flatMap(List::stream)
            .toList();

    private record Entry(String name, Quantity quantity, Status.Source source, Setting body) {}

    private final List<Entry> entries = new ArrayList<>();

    StatusReader(Setting file) {
        Setting whole = file.with(BuiltInStatuses.under(file.mapping()));
        Map<String, Setting> statuses = new LinkedHashMap<>(
                STATUSES.get(whole).attempt(Setting::entries).orElse(Map.of()));
        for (String name : BuiltInStatuses.NAMES) {
            // One that is off can still be given, and does nothing.
            Setting idle = new Setting(
                    Setting.join(STATUSES.name(), name),
                    new Node.Mapping(Map.of(), file.node().origin()));
            add(name, requireNonNullElse(statuses.remove(name), idle), Status.Source.BUILT_IN);
        }
        COUNTERS.at(file)
                .map(Setting::entries)
                .orElse(Map.of())
                .forEach((name, body) -> addOwn(name, body, Status.Source.COUNTERS));
        statuses.forEach((name, body) -> addOwn(name, body, Status.Source.STATUSES));
        if (Trade.isIn(file.mapping())) {
            entries.stream()
                    .filter(entry -> entry.name().equalsIgnoreCase(Quantity.GOLD))
                    .forEach(entry -> entry.body()
                            .report("a prototype with a map, relics or potions has gold already; take this out"));
            addKept(
                    Quantity.GOLD,
                    file.with(new Node.Mapping(Map.of(), file.node().origin())),
                    Status.Source.GOLD);
        }
        Map<String, Setting> relics = RELICS.entries(file);
        if (relics.size() > MAX_RELICS) {
            throw RELICS.get(file).error("a prototype has at most " + MAX_RELICS + " relics");
        }
        relics.forEach((name, body) -> {
            if (Stream.of(
                            TAKEN.stream(),
                            entries.stream().map(entry -> entry.quantity().word()))
                    .flatMap(Function.identity())
                    .anyMatch(ExprParser.asName(name)::equalsIgnoreCase)) {
                body.report(Words.quote(name) + " means something else already; choose another name");
            }
            addKept(name, RELIC.check(body), Status.Source.RELIC);
        });
    }

    /** One that only the hero has, for the whole run. */
    private void addKept(String name, Setting body, Status.Source source) {
        entries.add(new Entry(
                name,
                new Quantity(
                        Quantity.Type.STATUS,
                        ExprParser.asName(name),
                        Quantity.BASIC.size() + entries.size(),
                        Aim.HERO,
                        0,
                        source == Status.Source.RELIC ? 1 : Spec.CEILING),
                source,
                body));
    }

    List<MapReader.Listed> relics() {
        return entries.stream()
                .filter(entry -> entry.source() == Status.Source.RELIC)
                .map(entry -> new MapReader.Listed(
                        Trade.good(
                                entry.name(), Reward.Kind.RELIC, entry.body(), List.of(), true, copies(entry.body())),
                        entry.body()))
                .toList();
    }

    private static int copies(Setting relic) {
        return COPIES.find(relic).orElse(Trade.rarity(relic).isEmpty() || Trade.isFound(relic) ? 0 : 1);
    }

    /** The gold and the relics that the hero starts with. */
    Stream<Stacks> kept(int gold) {
        return entries.stream().flatMap(entry -> {
            int count = entry.source() == Status.Source.GOLD
                    ? gold
                    : entry.source() == Status.Source.RELIC ? copies(entry.body()) : 0;
            return count == 0 ? Stream.empty() : Stream.of(new Stacks(entry.quantity(), Amount.of(count)));
        });
    }

    /** The names of all that an effect can give, in a file that has not been checked. */
    static List<String> words(Stream<Node.Mapping> files) {
        return Stream.of(
                        Quantity.BASIC.stream().map(Quantity::word),
                        BuiltInStatuses.NAMES.stream(),
                        files.flatMap(file -> Stream.of(COUNTERS, STATUSES)
                                        .flatMap(key -> key.at(Setting.root(file)).stream()))
                                .flatMap(all -> all.mapping().live().keySet().stream()))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** Those of {@link #words} that go to the foe. */
    static List<String> hostileWords(Node.Mapping file) {
        Stream<String> statuses = Stream.of(COUNTERS, STATUSES)
                .flatMap(key -> key.at(Setting.root(BuiltInStatuses.under(file))).stream())
                .flatMap(all -> Trees.children(all.node()).entrySet().stream())
                .filter(status ->
                        Words.same(Trees.text(status.getValue(), TO.name()).orElse(""), "foe"))
                .map(Map.Entry::getKey);
        return Stream.concat(Stream.of(Quantity.DAMAGE.word()), statuses).toList();
    }

    private void addOwn(String name, Setting body, Status.Source source) {
        String kind = source == Status.Source.COUNTERS ? "counter" : "status";
        if (entries.size() == Status.BUILT_IN + Status.MAX) {
            throw body.error("a prototype has at most " + Status.MAX + " counters and statuses");
        }
        Stream<String> taken = Stream.of(
                        TAKEN.stream(),
                        entries.stream().map(entry -> entry.quantity().word()),
                        source == Status.Source.COUNTERS
                                ? Stream.<String>empty()
                                : EffectsReader.OF_FIGHTS.names().stream())
                .flatMap(Function.identity());
        if (!ExprParser.isName(name)) {
            body.report("a " + kind + "'s name is letters, digits and '_', and not a word such as 'and' or 'min'");
        } else if (taken.anyMatch(name::equalsIgnoreCase)) {
            body.report(Words.quote(name) + " means something else already; choose another name");
            return;
        }
        add(name, body, source);
    }

    private void add(String name, Setting body, Status.Source source) {
        KEYS.check(body);
        entries.add(new Entry(
                name,
                new Quantity(
                        Quantity.Type.STATUS,
                        name,
                        Quantity.BASIC.size() + entries.size(),
                        TO.in(body).equals("foe") ? Aim.FOE : Aim.SELF,
                        MIN.in(body),
                        MAX.in(body)),
                source,
                body));
    }

    List<Quantity> quantities() {
        return Stream.concat(Quantity.BASIC.stream(), entries.stream().map(Entry::quantity))
                .toList();
    }

    List<Status> read(FormulaReader formulas, PassivesReader passives, LimitsReader limits) {
        List<Status> statuses = new ArrayList<>();
        for (Entry entry : entries) {
            Setting body = entry.body();
            Quantity quantity = entry.quantity();
            passives.read(
                    PASSIVES, body, new Passive.OfStatus(quantity), quantity.isStacks() ? "" : entry.name() + ": ");
            statuses.add(new Status(
                    quantity,
                    entry.source(),
                    new Rule(
                            entry.name(),
                            Setting.join(body.path(), MODIFIERS.name()),
                            Shapes.label(Shapes.DESCRIPTION, body)
                                    .orElse((quantity.isStacks() ? "The status " : "The relic ") + entry.name()
                                            + " changes a number.")),
                    quantity.isStacks() ? LASTS.in(body) : Status.Lasts.RUN,
                    DEBUFF.find(body).orElse(quantity.usual() == Aim.FOE),
                    GRACE.in(body) ? limits.nextTally() : Limits.NO_TALLY,
                    DECAY.attempt(body, StatusReader::decay).orElse(Status.Decay.NONE),
                    MODIFIERS
                            .attempt(body)
                            .map(numbers -> modifiers(numbers, quantity, formulas))
                            .orElse(List.of())));
        }
        return List.copyOf(statuses);
    }

    private static Status.Decay decay(Setting value) {
        return value.isMap()
                ? new Status.Decay(AT.in(DECAYING.check(value)), BY.in(value))
                : new Status.Decay(AT.shape().read(value), 1);
    }

    private static List<Modifier> modifiers(Setting numbers, Quantity status, FormulaReader formulas) {
        return Stream.of(Modifier.Of.values())
                .flatMap(of -> numbers.find(of.word).stream()
                        .flatMap(some ->
                                Setting.each(some.oneOrMore(), one -> steps(MODIFIER.check(one), of, status, formulas))
                                        .stream()))
                .flatMap(List::stream)
                .toList();
    }

    /** Stacks are spent with the last step, so that the earlier ones still find them. */
    private static List<Modifier> steps(Setting modifier, Modifier.Of of, Quantity status, FormulaReader formulas) {
        Scope scope = Scope.SIDES.and(Topic.AMOUNT, Topic.CARD);
        Calculation condition = formulas.condition(WHEN, modifier, scope);
        List<Modifier.Step> steps = Modifier.Step.ALL.stream()
                .filter(step -> modifier.find(step.word).isPresent())
                .toList();
        if (steps.isEmpty()) {
            throw modifier.error("say what it does, with 'add', 'times', 'atLeast' or 'atMost'");
        }
        return steps.stream()
                .map(step -> new Modifier(
                        status,
                        of,
                        step,
                        formulas.number(modifier.get(step.word), scope),
                        condition,
                        step == steps.get(steps.size() - 1) ? SPEND.in(modifier) : 0,
                        plain(modifier.get(step.word), status)))
                .toList();
    }

    private static double plain(Setting value, Quantity status) {
        return value.figure()
                .map(BigDecimal::doubleValue)
                .orElse(value.text().equals("self." + status.word()) ? Modifier.STACKS : Modifier.WORKED);
    }
}
