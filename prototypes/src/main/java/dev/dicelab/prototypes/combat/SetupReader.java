package dev.dicelab.prototypes.combat;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.expr.OwnMetrics;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.SheetName;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.sheet.Headings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks a combat file and makes its {@link Setup}. */
final class SetupReader {
    /** The largest HP, cost, weight or amount. */
    static final int MAX_NUMBER = 1_000_000;

    private static final int MAX_TURNS = 10_000;
    private static final int MAX_SLOTS = 100;
    private static final int MAX_CARDS = 5000;
    private static final int MAX_COPIES = 1000;
    private static final int MAX_DECK = 50_000;
    private static final int MAX_COUNTERS = 100;
    /** A counter's name follows {@code hero.} and {@code card.}, and is an effect and a column of a sheet. */
    private static final List<String> TAKEN = Stream.of(
                    List.of("hp", "maxHp", "phase", "is"), EffectsReader.KEYS, Headings.RESERVED)
            .flatMap(List::stream)
            .toList();

    private SetupReader() {}

    static Setup read(Setting file) {
        file.allowBesideHeader(
                "maxTurns",
                "slots",
                "hero",
                "energy",
                "dice",
                "rules",
                "cards",
                "enemy",
                "counters",
                "run",
                "metrics",
                Headings.KEY);
        int maxTurns = file.integer("maxTurns", 1, MAX_TURNS, 100);
        int slots = file.get("slots").integer(1, MAX_SLOTS);
        Setting hero = file.get("hero").allow("hp", "maxHp", "hand", "passives", "name");
        Optional<Health> health = hero.attempt(Health::read);
        int hand = hero.get("hand").integer(0, Deck.MAX_HAND);
        Setup.Energy energy = energy(file.get("energy"));
        Map<String, Setting> cardEntries = cardEntries(file.get("cards"));
        List<String> cardNames = List.copyOf(cardEntries.keySet());
        FaceReader faces = new FaceReader(slots, cardNames);
        Setup.Dice dice = faces.dice(file.get("dice"));
        List<Integer> cardElements = cardEntries.values().stream()
                .map(card -> card.get("element").attempt(faces::element).orElse(0))
                .toList();
        faces.refuseDoubtfulBlanks(cardElements);
        Map<String, Setting> counters =
                file.find("counters").map(Setting::entries).orElse(Map.of());
        headings(file, counters.keySet());
        Pieces pieces = new Pieces(slots, faces.elements(), cardNames, cardElements, counters(counters));

        List<String> notices = new ArrayList<>();
        EffectsReader effects = new EffectsReader(pieces, notices::add);
        PassivesReader passives = new PassivesReader(effects);
        List<Card> cards = cards(file.get("cards"), cardEntries, pieces, effects);
        List<Passive> relics = passives.read(hero, null);
        if (relics.isEmpty()) {
            refuseRulesText(cardEntries.values());
        }
        pieces.counters().stream()
                .map(Counter::quantity)
                .forEach(counter -> passives.read(requireNonNull(counters.get(counter.word())), counter));
        List<Enemy> enemies = file.attempt(top -> enemies(top, new EnemyReader(effects, passives)))
                .orElse(List.of());
        Optional<RunPlan> run = file.attempt("run", found -> RunReader.plan(found, cardNames, effects));
        boolean isRun = file.find("run").isPresent();
        Rules rules = RulesReader.read(file, pieces.elements(), enemies, effects);
        OwnMetrics metrics = OwnMetrics.read(
                file, Scorecard.measures(isRun), Scorecard.metrics(isRun), effects.formulas::ofFinishedGame);
        return new Setup(
                maxTurns,
                pieces,
                new Setup.Hero(health.orElseThrow(), hand, relics),
                energy,
                dice,
                cards,
                enemies,
                passives.all(),
                rules,
                isRun,
                run.orElse(RunPlan.NONE),
                metrics,
                effects.formulas.scratchSize(),
                enemies.stream()
                        .flatMap(Enemy::intents)
                        .mapToInt(Effects::depth)
                        .max()
                        .orElse(0),
                List.copyOf(notices));
    }

    static Headings headings(Setting file, Collection<String> counters) {
        return new Headings(
                file, Stream.concat(Quantity.WORDS.stream(), counters.stream()).toList());
    }

    /** Not the sheet's reader's to say, since a file that extends the sheet's may give its cards their effects. */
    private static void refuseRulesText(Collection<Setting> cards) {
        List<Node> effects =
                cards.stream().map(card -> card.get("effects").node()).toList();
        if (!effects.isEmpty()
                && effects.stream()
                        .allMatch(list -> list instanceof Node.Sequence none
                                && none.items().isEmpty()
                                && SheetName.isSheet(list.origin().source()))) {
            cards.iterator()
                    .next()
                    .report(
                            Origin.of(effects.get(0).origin().source())
                                    .error(
                                            "",
                                            "no card has an effect, and rules text is not read; add a column such as 'damage'"
                                                    + " or 'block' for each effect, or a column 'effects' with cells such as 'damage 6; weak 1'"));
        }
    }

    private static Setup.Energy energy(Setting energy) {
        energy.allow("base", "perEmptySlot", "carry", "start", "max");
        return new Setup.Energy(
                energy.integer("base", 0, MAX_NUMBER, 0),
                energy.integer("perEmptySlot", 0, MAX_NUMBER, 0),
                energy.find("carry").map(Setting::bool).orElse(false),
                energy.integer("start", 0, MAX_NUMBER, 0),
                energy.integer("max", 0, MAX_NUMBER, Fighter.CEILING));
    }

    private static Map<String, Setting> cardEntries(Setting all) {
        Map<String, Setting> entries = all.entries();
        if (entries.size() > MAX_CARDS) {
            throw all.error("there can be at most " + MAX_CARDS + " different cards");
        }
        entries.forEach((name, card) -> {
            FaceReader.refuseReserved(name, card);
            card.allow("element", "cost", "copies", "effects", "description");
        });
        entries.replaceAll((name, card) -> card.find("element").isPresent() ? card : asMeant(name, card, entries));
        return entries;
    }

    /** A change to an inherited card, under a misspelt name, looks like a new card that lacks its keys. */
    private static Setting asMeant(String name, Setting card, Map<String, Setting> all) {
        if (!(card.node() instanceof Node.Mapping own) || own.entries().containsKey("element")) {
            return card;
        }
        List<String> inherited = all.keySet().stream()
                .filter(other -> requireNonNull(all.get(other)).node() instanceof Node.Mapping map
                        && !map.origin().source().equals(own.origin().source()))
                .toList();
        return Words.likely(name, inherited)
                .map(meant -> {
                    card.report(own.origin()
                            .error(
                                    Setting.join(card.path(), "element"),
                                    "this key is missing; did you mean the card " + Words.quote(meant) + "?"));
                    return card.with(Merge.of(requireNonNull(all.get(meant)).mapping(), own));
                })
                .orElse(card);
    }

    private static List<Card> cards(Setting all, Map<String, Setting> entries, Pieces pieces, EffectsReader effects) {
        List<Card> cards = new ArrayList<>();
        entries.forEach((name, card) -> cards.add(new Card(
                name,
                pieces.cardElements().get(cards.size()),
                card.get("cost").integer(0, MAX_NUMBER),
                card.integer("copies", 0, MAX_COPIES, 1),
                effects.read(card.get("effects"), EffectsReader.OF_HERO))));
        if (cards.stream().mapToInt(Card::copies).sum() > MAX_DECK) {
            all.report(all.error("the deck can hold at most " + MAX_DECK + " cards"));
        }
        return List.copyOf(cards);
    }

    private static List<Counter> counters(Map<String, Setting> entries) {
        List<Counter> counters = new ArrayList<>();
        List<String> taken = new ArrayList<>(TAKEN);
        entries.forEach((name, counter) -> {
            if (counters.size() == MAX_COUNTERS) {
                throw counter.error("a prototype has at most " + MAX_COUNTERS + " counters");
            }
            if (!ExprParser.isName(name)) {
                counter.report(counter.error(
                        "a counter's name is letters, digits and '_', and not a word such as 'and' or 'min'"));
            } else if (taken.stream().anyMatch(name::equalsIgnoreCase)) {
                counter.report(counter.error(Words.quote(name) + " means something else already; choose another name"));
                return;
            }
            taken.add(name);
            counter.allow("to", "lasts", "max", "passives", "description");
            Quantity quantity = new Quantity(
                    Quantity.Type.COUNTER,
                    name,
                    Quantity.BUILT_IN.size() + counters.size(),
                    counter.find("to")
                                    .filter(to -> to.indexIn(List.of("self", "foe")) == 1)
                                    .isPresent()
                            ? Target.FOE
                            : Target.SELF,
                    counter.integer("max", 0, MAX_NUMBER, Fighter.CEILING));
            counters.add(new Counter(
                    quantity,
                    counter.find("lasts")
                            .map(lasts -> lasts.choice(Counter.Lasts.class))
                            .orElse(Counter.Lasts.FIGHT)));
        });
        return List.copyOf(counters);
    }

    private static List<Enemy> enemies(Setting file, EnemyReader reader) {
        if (file.find("run").isEmpty()) {
            return List.of(reader.read(file.get("enemy"), "enemy"));
        }
        if (file.find("enemy").isPresent()) {
            // Were it ignored, a change to enemy.hp would silently do nothing.
            file.report(
                    file.get("run")
                            .error(
                                    "a run's enemies are its 'encounters', so the file cannot also have 'enemy'; write 'enemy: off'"));
        }
        return RunReader.encounters(file.get("run"), reader);
    }
}
