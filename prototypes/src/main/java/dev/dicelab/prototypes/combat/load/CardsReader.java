package dev.dicelab.prototypes.combat.load;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.SheetName;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.FormulaReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.load.effects.Topic;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Limits;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Takes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the cards and the equipment: first all that they answer to, which formulas need, and then what they do. */
final class CardsReader {
    private static final int MAX_CARDS = 5000;
    private static final int MAX_DECK = 50_000;

    private static final Key<Setting> ELEMENT =
            Key.of("element", Shapes.NAME, "It fires double when an element die shows this.");
    private static final Key<Setting> COST = Key.of(
            "cost",
            Shape.anyOf(Shapes.NUMBER, Shape.word(List.of("X"))),
            "The energy to play it. X takes all that there is.");
    private static final Key<Integer> COPIES = Key.of("copies", Shape.whole(0, 1000), "How many the hero starts with.")
            .byDefault("1; or 0 for an upgrade, a potion, or by its rarity");
    private static final Key<Setting> EFFECTS = Shapes.effects("What fires, in order.");
    private static final Key<String> TYPE = Key.of(
            "type",
            Shape.textSuchAs(List.of("attack", "skill", "power", "status", "curse")),
            "A word of your own. A card of type power is a power.");

    private static final Key<Setting> IF = Shapes.condition("It can be played only while this holds.");
    private static final Key<Setting> PASSIVES = PassivesReader.key("What it does by itself, by name.");

    private static final List<Key<Boolean>> KEYWORDS = Card.Keyword.FLAGS.stream()
            .map(keyword -> Key.flag(Setting.word(keyword), keyword.meaning))
            .toList();

    private static final Keys SHARED = Keys.of(
            COST,
            COPIES,
            EFFECTS,
            TYPE,
            Trade.TAGS,
            Trade.RARITY,
            Trade.PRICE,
            IF,
            TakesReader.KEY,
            LimitsReader.PER_TURN,
            LimitsReader.PER_FIGHT,
            PASSIVES,
            Shapes.DESCRIPTION);
    private static final Key<Setting> UPGRADE = Key.of(
            Upgrades.KEY,
            Shape.anyOf(Shapes.NAME, Shape.named("card", () -> Shape.map(CardsReader.CARD))),
            "What it becomes when it is upgraded: another card's name, or the keys that change.");
    static final Keys CARD = Keys.of(ELEMENT).and(SHARED).and(Keys.of(KEYWORDS)).and(UPGRADE);
    private static final Keys POTION =
            Keys.of(EFFECTS, COPIES, IF, TYPE, PASSIVES).and(Trade.KEYS).and(Shapes.DESCRIPTION);
    private static final Keys PIECE =
            SHARED.and(LimitsReader.bound(LimitsReader.PER_TURN.name(), "The most uses of each copy in a turn.")
                    .byDefault("1"));

    static final Key<Setting> CARDS = Key.of(
            "cards",
            Shape.anyOf(Shape.byName(Shape.map(CARD)), Shapes.NAME),
            "The cards by name, or the name of a CSV, TSV or .xlsx file with a row for each.");
    static final Key<Setting> EQUIPMENT = Key.of(
            "equipment",
            Shape.anyOf(Shape.byName(Shape.map(PIECE)), Shapes.NAME),
            "What is always at hand and acts when used: by name, or in a sheet.");

    static final Key<Setting> POTIONS = Key.of(
            "potions",
            Shape.anyOf(Shape.byName(Shape.map(POTION)), Shapes.NAME),
            "What the hero can drink in a fight, once: by name, or in a sheet.");

    private record Entry(String name, Setting body, Card.Kind kind, Set<Card.Keyword> keywords) {}

    private final Setting file;
    private final boolean hasSlots;
    private final List<Entry> entries = new ArrayList<>();

    /** By a card's name, that of its upgrade; and the other way round. */
    private final Map<String, String> upgrades = new HashMap<>();

    private final Map<String, String> bases = new HashMap<>();
    private final List<Integer> elements = new ArrayList<>();
    private final List<Setting> aimedConditions = new ArrayList<>();

    CardsReader(Setting file, boolean hasSlots) {
        this.file = file;
        this.hasSlots = hasSlots;
        boolean needed = hasSlots
                || (EQUIPMENT.at(file).isEmpty() && DiceReader.KEY.at(file).isEmpty());
        (needed ? Optional.of(CARDS.get(file)) : CARDS.at(file)).ifPresent(all -> gather(all, Card.Kind.DECK));
        EQUIPMENT.at(file).ifPresent(all -> gather(all, Card.Kind.EQUIPMENT));
        POTIONS.at(file).ifPresent(all -> gather(all, Card.Kind.POTION));
    }

    private void gather(Setting all, Card.Kind kind) {
        Map<String, Setting> bodies = kind == Card.Kind.DECK ? Upgrades.added(all.entries()) : all.entries();
        if (entries.size() + bodies.size() > MAX_CARDS) {
            throw all.error("there can be at most " + MAX_CARDS + " different cards");
        }
        Set<String> earlier = Set.copyOf(names());
        bodies.forEach((name, card) -> {
            DiceReader.refuseReserved(name, card);
            (kind == Card.Kind.DECK ? CARD : kind == Card.Kind.POTION ? POTION : PIECE).check(card);
            if (earlier.contains(name)) {
                card.report("a card has this name already");
            }
        });
        bodies.forEach((name, card) -> {
            Setting body = asMeant(name, card, bodies);
            entries.add(new Entry(name, body, kind, keywords(body, kind)));
        });
        if (kind == Card.Kind.DECK) {
            Upgrades.links(bodies, Trade.isIn(file.mapping())).forEach((card, upgrade) -> {
                upgrades.put(card, upgrade);
                bases.putIfAbsent(upgrade, card);
            });
        }
    }

    /** A change to an inherited card, under a misspelt name, looks like a new card that lacks its keys. */
    private Setting asMeant(String name, Setting card, Map<String, Setting> all) {
        String sign = (hasSlots ? ELEMENT : EFFECTS).name();
        if (!(card.node() instanceof Node.Mapping own)
                || card.find(sign).isPresent()
                || own.entries().containsKey(sign)
                || Stream.of("unplayable", "instant").anyMatch(own.entries()::containsKey)) {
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
                                    Setting.join(card.path(), sign),
                                    "this key is missing; did you mean the card " + Words.quote(meant) + "?"));
                    return card.with(Merge.of(requireNonNull(all.get(meant)).mapping(), own));
                })
                .orElse(card);
    }

    private Set<Card.Keyword> keywords(Setting card, Card.Kind kind) {
        Set<Card.Keyword> keywords = EnumSet.noneOf(Card.Keyword.class);
        boolean isPower = Words.same(TYPE.attempt(card).orElse(""), Setting.word(Card.Keyword.POWER));
        for (int i = 0; i < KEYWORDS.size(); i++) {
            Card.Keyword keyword = Card.Keyword.FLAGS.get(i);
            if (KEYWORDS.get(i).find(card).orElse(isPower && keyword == Card.Keyword.POWER)) {
                keywords.add(keyword);
            }
        }
        if (!hasSlots || kind != Card.Kind.DECK) {
            keywords.add(Card.Keyword.INSTANT);
        }
        COST.at(card).filter(cost -> Shapes.isWord(cost, "X")).ifPresent(cost -> {
            keywords.add(Card.Keyword.X);
            if (!keywords.contains(Card.Keyword.INSTANT)) {
                cost.report("a card in a slot fires later, when X is forgotten; give it a number, or 'instant: true'");
            }
        });
        return keywords;
    }

    List<String> names() {
        return entries.stream().map(Entry::name).toList();
    }

    List<String> deck() {
        return entries.stream()
                .filter(entry -> entry.kind() == Card.Kind.DECK)
                .map(Entry::name)
                .toList();
    }

    /** A card that a die can pick needs an element, if any die can match one. */
    void readElements(DiceReader dice, boolean anyMatches) {
        for (Entry entry : entries) {
            boolean picked = !entry.keywords().contains(Card.Keyword.INSTANT)
                    && !entry.keywords().contains(Card.Keyword.UNPLAYABLE);
            Optional<Setting> element =
                    picked && anyMatches ? Optional.of(ELEMENT.get(entry.body())) : ELEMENT.at(entry.body());
            elements.add(element.flatMap(name -> name.attempt(dice::element)).orElse(Card.NO_ELEMENT));
        }
        dice.refuseDoubtfulBlanks(elements);
    }

    boolean hasElements() {
        return elements.stream().anyMatch(element -> element != Card.NO_ELEMENT);
    }

    List<List<String>> words(List<String> elementNames) {
        return IntStream.range(0, entries.size())
                .mapToObj(card -> Stream.of(
                                Stream.of(elements.get(card))
                                        .filter(element -> element >= 0)
                                        .map(elementNames::get),
                                TYPE.attempt(entries.get(card).body()).stream(),
                                Trade.TAGS.attempt(entries.get(card).body()).orElse(List.of()).stream(),
                                Trade.RARITY.attempt(entries.get(card).body()).stream(),
                                Stream.ofNullable(bases.get(entries.get(card).name()))
                                        .flatMap(base -> Stream.of(base, Upgrades.WORD)),
                                entries.get(card).keywords().stream()
                                        .filter(Card.Keyword.FLAGS::contains)
                                        .map(Setting::word))
                        .flatMap(Function.identity())
                        .toList())
                .toList();
    }

    /** In the order of the cards, given the {@link #words} of each. */
    List<MapReader.Listed> goods(List<List<String>> words) {
        return IntStream.range(0, entries.size())
                .mapToObj(card -> {
                    Entry entry = entries.get(card);
                    boolean isUpgrade = bases.containsKey(entry.name());
                    Reward.Kind kind = entry.kind() == Card.Kind.DECK
                            ? Reward.Kind.CARD
                            : Reward.Kind.valueOf(entry.kind().name());
                    Names.Good good = Trade.good(
                            entry.name(),
                            kind,
                            entry.body(),
                            words.get(card),
                            !isUpgrade && !entry.keywords().contains(Card.Keyword.UNPLAYABLE),
                            copies(entry));
                    // A row for an upgrade often repeats its card's rarity, and is not meant to be drawn by it.
                    return new MapReader.Listed(
                            isUpgrade
                                    ? new Names.Good(good.name(), kind, "", good.words(), false, good.priced())
                                    : good,
                            entry.body());
                })
                .toList();
    }

    /** With the faces that have effects of their own. */
    List<Card> read(Names names, EffectsReader effects, LimitsReader limits, Collection<Setting> faces) {
        List<Card> cards = new ArrayList<>();
        entries.forEach(entry -> cards.add(card(entry, elements.get(cards.size()), names, effects, limits)));
        for (Setting face : faces) {
            cards.add(new Card(
                    EffectsReader.text(face),
                    face.path(),
                    Card.Kind.FACE,
                    Card.NO_ELEMENT,
                    0,
                    0,
                    Set.of(),
                    null,
                    Limits.NONE,
                    null,
                    effects.read(face, Scope.HERO.and(Topic.DEALT)),
                    Card.NONE));
        }
        if (cards.stream().mapToInt(Card::copies).sum() > MAX_DECK) {
            file.report(CARDS.get(file).error("the deck can hold at most " + MAX_DECK + " cards"));
        }
        return List.copyOf(cards);
    }

    private int copies(Entry entry) {
        return COPIES.find(entry.body())
                .orElse(
                        entry.kind() == Card.Kind.POTION
                                        || bases.containsKey(entry.name())
                                        || Trade.isFound(entry.body())
                                ? 0
                                : 1);
    }

    private Card card(Entry entry, int element, Names names, EffectsReader effects, LimitsReader limits) {
        Setting card = entry.body();
        boolean isX = entry.keywords().contains(Card.Keyword.X);
        boolean playable = !entry.keywords().contains(Card.Keyword.UNPLAYABLE);
        boolean hasEnergy = hasSlots || SpecReader.ENERGY.at(file).isPresent();
        Optional<Setting> cost =
                hasEnergy && playable && entry.kind() == Card.Kind.DECK ? Optional.of(COST.get(card)) : COST.at(card);
        int energy = isX ? 0 : cost.map(Shapes.NUMBER::read).orElse(0);
        if (!hasEnergy && playable && (isX || energy > 0)) {
            file.report(file.node()
                    .origin()
                    .error(
                            SpecReader.ENERGY.name(),
                            "this key is missing, and cards cost energy; write 'energy: {base: 3}'"));
        }
        Takes takes = TakesReader.KEY
                .attempt(card, value -> TakesReader.read(value, names, limits))
                .orElse(null);
        Scope scope = Scope.HERO.and(
                Topic.DEALT,
                isX ? Topic.X : Topic.DEALT,
                TakesReader.KEY.at(card).isPresent() ? Topic.PIPS : Topic.DEALT);
        int copies = copies(entry);
        return new Card(
                entry.name(),
                card.path(),
                entry.kind(),
                element,
                energy,
                copies,
                Collections.unmodifiableSet(entry.keywords()),
                condition(card, effects.formulas),
                limits(entry, copies, limits),
                takes,
                playable ? effects.read(EFFECTS.get(card), scope) : effects.optional(EFFECTS, card, scope),
                upgrades.containsKey(entry.name()) ? names.cards().indexOf(upgrades.get(entry.name())) : Card.NONE);
    }

    private @Nullable Calculation condition(Setting card, FormulaReader formulas) {
        int before = formulas.readsOfTheFoe();
        Calculation condition = formulas.condition(IF, card, Scope.HERO);
        if (formulas.readsOfTheFoe() > before) {
            aimedConditions.add(IF.get(card));
        }
        return condition;
    }

    void refuseAimedConditions(Spec spec) {
        for (Setting condition : aimedConditions) {
            if (spec.hasCrowds()
                    && spec.cardsInPlay()
                            .anyMatch(card -> condition.path().equals(Setting.join(card.path(), IF.name())))) {
                throw condition.error(
                        "there can be several enemies, and this is asked before one is chosen; put the 'if' on the card's effects, or read 'enemies'");
            }
        }
    }

    private static Limits limits(Entry entry, int copies, LimitsReader limits) {
        boolean isEquipment = entry.kind() == Card.Kind.EQUIPMENT;
        int perTurn = LimitsReader.PER_TURN.find(entry.body()).orElse(isEquipment ? 1 : Limits.ANY);
        long each = isEquipment ? Math.max(1, copies) : 1;
        return limits.of(
                (int) Math.min(Limits.ANY, each * perTurn),
                (int) Math.min(Limits.ANY, each * LimitsReader.PER_FIGHT.in(entry.body())),
                Limits.ANY);
    }

    void readPassives(PassivesReader passives) {
        for (int card = 0; card < entries.size(); card++) {
            Entry entry = entries.get(card);
            passives.read(PASSIVES, entry.body(), new Passive.OfCard(card, entry.kind() != Card.Kind.DECK));
        }
    }

    /** Not the sheet's reader's to say, since a file that extends the sheet's may give its cards their effects. */
    void refuseRulesText() {
        List<Node> effects = entries.stream()
                .flatMap(entry -> EFFECTS.at(entry.body()).stream())
                .map(Setting::node)
                .toList();
        if (!effects.isEmpty()
                && effects.stream()
                        .allMatch(list -> list instanceof Node.Sequence none
                                && none.items().isEmpty()
                                && SheetName.isSheet(list.origin().source()))) {
            file.report(
                    Origin.of(effects.get(0).origin().source())
                            .error(
                                    "no card has an effect, and rules text is not read; add a column such as 'damage'"
                                            + " or 'block' for each effect, or a column 'effects' with cells such as 'damage 6; weak 1'"));
        }
    }
}
