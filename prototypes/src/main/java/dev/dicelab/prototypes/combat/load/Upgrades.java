package dev.dicelab.prototypes.combat.load;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.Merge;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what each card of a file can be upgraded to. */
public final class Upgrades {
    /** It follows a card's name in that of its upgrade. */
    public static final String SIGN = "+";

    /** Every upgrade answers to it. */
    static final String WORD = "upgraded";

    public static final String KEY = "upgrade";

    private Upgrades() {}

    /** The card that an {@code upgrade} map describes, unless it is no map. What is its card's own stays behind. */
    private static Optional<Node.Mapping> written(Node card) {
        if (!(card instanceof Node.Mapping base) || !(base.live().get(KEY) instanceof Node.Mapping changes)) {
            return Optional.empty();
        }
        return Optional.of(Merge.of(
                base.without(KEY).without("copies").without(Trade.RARITY.name()).without(Trade.PRICE.name()), changes));
    }

    /** The cards of a valid file, with each such upgrade as a card of its own, which its card names. */
    public static Map<String, Node> spelt(Map<String, Node> cards) {
        Map<String, Setting> given = new LinkedHashMap<>();
        cards.forEach((name, card) -> given.put(name, new Setting(name, card)));
        Map<String, Node> all = new LinkedHashMap<>();
        added(given)
                .forEach((name, card) -> all.put(
                        name,
                        written(card.node()).isEmpty()
                                ? card.node()
                                : card.mapping()
                                        .with(
                                                KEY,
                                                Node.of(name + SIGN, card.node().origin()))));
        return all;
    }

    /** With each card that an {@code upgrade} map describes, after all those of the file. */
    static Map<String, Setting> added(Map<String, Setting> cards) {
        Map<String, Setting> all = new LinkedHashMap<>(cards);
        Deque<String> waiting = new ArrayDeque<>(cards.keySet());
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            Setting card = requireNonNull(all.get(name));
            written(card.node()).ifPresent(upgrade -> {
                if (all.putIfAbsent(name + SIGN, card.get(KEY).with(upgrade)) == null) {
                    waiting.add(name + SIGN);
                } else {
                    card.get(KEY)
                            .report("there is a card " + Words.quote(name + SIGN) + " as well; keep one of the two");
                }
            });
        }
        return all;
    }

    /**
     * By a card's name, that of its upgrade.
     *
     * @param bySign whether a card's name with the sign after it is enough
     */
    static Map<String, String> links(Map<String, Setting> cards, boolean bySign) {
        List<String> names = List.copyOf(cards.keySet());
        Map<String, String> links = new LinkedHashMap<>();
        cards.forEach((name, card) -> {
            Optional<Setting> given = card.find(KEY);
            if (given.isPresent() && !given.get().isMap()) {
                given.get()
                        .attempt(other -> names.get(Shapes.indexOf(other, names)))
                        .ifPresent(other -> links.put(name, other));
            } else if (given.isPresent() || bySign) {
                Stream.of(name + SIGN, name + " " + SIGN)
                        .filter(cards::containsKey)
                        .findFirst()
                        .ifPresent(other -> links.put(name, other));
            }
            if (name.equals(links.get(name))) {
                card.get(KEY).report("a card cannot be its own upgrade");
            }
        });
        return links;
    }
}
