package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a draw of rewards: how many, of what kind, and from which of them. */
public record ShelfReader(Names names, FormulaReader formulas) {
    private static final int MAX_COUNT = 100;
    private static final Shape<Integer> COUNT = Shape.whole(0, MAX_COUNT);
    private static final Key<Integer> ANY = Key.of("any", COUNT, "So many of whatever from names, of any kind.");
    private static final Map<Key<Integer>, Reward.Kind> KINDS = kinds();
    private static final Key<Setting> FROM = Key.of(
                    "from",
                    Shape.anyOf(Shape.oneOrMore(Shapes.NAME), Shape.byName(Shape.figure(0, Spec.MAX_NUMBER))),
                    "Rarities, tags, types, elements or names to draw from; or a map of them with their weights.")
            .byDefault("all of the kind");
    private static final Key<BigDecimal> CHANCE = Key.of(
                    "chance", Shape.share(), "The chance that there is this draw at all.")
            .orElse(BigDecimal.ONE);
    private static final Key<Setting> PRICE = Key.of(
            "price",
            Shape.anyOf(Shapes.AMOUNT, Shape.byName(Shapes.AMOUNT)),
            "The gold that each takes, unless it has a price of its own; or a map of prices by rarity or tag.");
    private static final Keys FREE = Keys.of(KINDS.keySet()).and(ANY, FROM, CHANCE);
    private static final Keys SOLD = FREE.and(PRICE);
    public static final Shape<Setting> DRAW =
            Shape.named("draw", () -> Shape.map(FREE)).unread();
    public static final Shape<Setting> SHELF = Shape.map(SOLD).unread();

    private static Map<Key<Integer>, Reward.Kind> kinds() {
        Map<Key<Integer>, Reward.Kind> kinds = new LinkedHashMap<>();
        kinds.put(Key.of("cards", COUNT, "So many different cards."), Reward.Kind.CARD);
        kinds.put(Key.of("relics", COUNT, "So many relics that the hero lacks."), Reward.Kind.RELIC);
        kinds.put(Key.of("potions", COUNT, "So many different potions."), Reward.Kind.POTION);
        kinds.put(
                Key.of("equipment", COUNT, "So many pieces of equipment that the hero lacks."), Reward.Kind.EQUIPMENT);
        return kinds;
    }

    /** One thing, by its name. */
    Reward.Shelf named(Setting name) {
        int good = Shapes.indexOf(
                name, names.goods().stream().map(Names.Good::name).toList());
        return new Reward.Shelf(1, 1, List.of(new Reward.Lot(1, List.of(new Reward.Ware(good, null)))), 0);
    }

    public Reward.Shelf read(Setting shelf, boolean forSale) {
        (forSale ? SOLD : FREE).check(shelf);
        List<Key<Integer>> given = Stream.concat(KINDS.keySet().stream(), Stream.of(ANY))
                .filter(key -> key.at(shelf).isPresent())
                .toList();
        if (given.size() != 1) {
            throw shelf.error("say how many to draw with one of 'cards', 'relics', 'potions', 'equipment' and 'any'"
                    + (given.isEmpty() ? "" : "; for several kinds, write a list of draws"));
        }
        Key<Integer> kind = given.get(0);
        List<Integer> goods = IntStream.range(0, names.goods().size())
                .filter(good -> kind.equals(ANY) || good(good).kind() == KINDS.get(kind))
                .boxed()
                .toList();
        if (goods.isEmpty()) {
            throw kind.get(shelf).error("the prototype has none to draw");
        }
        Function<Integer, Reward.Ware> wares = forSale ? priced(shelf, goods) : good -> new Reward.Ware(good, null);
        List<Reward.Lot> lots = new ArrayList<>();
        groups(kind.equals(ANY) ? Optional.of(FROM.get(shelf)) : FROM.at(shelf), goods)
                .forEach(group -> lots.add(new Reward.Lot(
                        group.weight(), group.goods().stream().map(wares).toList())));
        Reward.Shelf read = new Reward.Shelf(
                kind.in(shelf), CHANCE.in(shelf).doubleValue(), List.copyOf(lots), Seeds.of(shelf.path()));
        int pool = read.rewards().size();
        if (pool < read.count()) {
            throw kind.get(shelf)
                    .error(read.count() + " different ones are to be drawn, and the pool has "
                            + (pool == 0 ? "none" : "only " + pool));
        }
        return read;
    }

    private Names.Good good(int position) {
        return names.goods().get(position);
    }

    private record Group(int weight, List<Integer> goods) {}

    private List<Group> groups(Optional<Setting> from, List<Integer> goods) {
        if (from.isEmpty()) {
            return List.of(new Group(
                    1, goods.stream().filter(good -> good(good).common()).toList()));
        }
        if (!from.get().isMap()) {
            return List.of(new Group(
                    1,
                    from.get().oneOrMore().stream()
                            .flatMap(word -> among(goods, word).stream())
                            .distinct()
                            .toList()));
        }
        List<Group> groups = new ArrayList<>();
        from.get()
                .entries()
                .forEach(
                        (word, weight) -> groups.add(new Group(Shapes.weight(weight), among(goods, weight.key(word)))));
        groups.removeIf(group -> group.weight() == 0);
        return groups;
    }

    /** A name or a rarity means all that have it, and any other word only those that are commonly drawn. */
    private List<Integer> among(List<Integer> goods, Setting word) {
        List<String> words = words(goods);
        String meant = words.get(word.position(words));
        List<Integer> found = goods.stream()
                .filter(good -> Words.same(good(good).name(), meant)
                        || Words.same(good(good).rarity(), meant)
                        || (good(good).common() && answers(good, meant)))
                .toList();
        if (found.isEmpty()) {
            throw word.error(
                    "only starters, upgrades and junk are " + Words.quote(meant) + "; draw those by name or by rarity");
        }
        return found;
    }

    private List<String> words(List<Integer> goods) {
        return goods.stream()
                .flatMap(good -> good(good).words().stream())
                .distinct()
                .toList();
    }

    private boolean answers(int good, String word) {
        return good(good).words().stream().anyMatch(own -> Words.same(own, word));
    }

    private Function<Integer, Reward.Ware> priced(Setting shelf, List<Integer> goods) {
        Optional<Setting> price = PRICE.at(shelf);
        Map<String, Amount> byWord = new LinkedHashMap<>();
        List<String> words = words(goods);
        price.filter(Setting::isMap)
                .map(Setting::entries)
                .orElse(Map.of())
                .forEach((word, amount) -> byWord.put(words.get(amount.key(word).position(words)), price(amount)));
        Optional<Amount> forAll = price.filter(given -> !given.isMap()).map(this::price);
        return good -> {
            Optional<Amount> found = byWord.keySet().stream()
                    .filter(word -> answers(good, word))
                    .findFirst()
                    .map(byWord::get)
                    .or(() -> forAll);
            if (found.isEmpty() && !good(good).priced()) {
                throw shelf.error(Words.quote(good(good).name())
                        + " has no price; give it one, or give this shelf a 'price' that covers it");
            }
            return new Reward.Ware(good, found.orElse(null));
        };
    }

    public Amount price(Setting amount) {
        return formulas.amount(amount, Scope.SIDES);
    }
}
