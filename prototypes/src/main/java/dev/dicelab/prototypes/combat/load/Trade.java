package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Reward;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The keys by which a map draws and sells a card, equipment, a potion or a relic. */
final class Trade {
    /** The hero starts with these, unless the file says otherwise. */
    private static final List<String> STARTING = List.of("starter", "starting", "basic");

    /** What has such a rarity is drawn only by it, or by name. */
    private static final List<String> APART = List.of("special", "curse", "token");

    /** What has such a type or tag is junk, and is drawn only by name or by its rarity. */
    private static final List<String> JUNK = List.of("curse", "status");

    static final Key<String> RARITY = Key.of(
            "rarity",
            Shape.textSuchAs(List.of("starter", "common", "uncommon", "rare", "special")),
            "A word of your own, for a map to draw by. With any but starter or basic, copies is 0 unless it is given.");
    static final Key<Setting> PRICE = Key.of("price", Shapes.AMOUNT, "The gold that it takes in a shop.");
    static final Key<List<String>> TAGS = Key.of(
                    "tags",
                    Shape.oneOrMore(Shape.text()),
                    "More words of your own, for card.is.TAG and for a map to draw by.")
            .orElse(List.of());
    static final Keys KEYS = Keys.of(RARITY, PRICE, TAGS);

    private Trade() {}

    /** Whether a file, which need not have been checked, has gold and the other things of a map. */
    static boolean isIn(Node.Mapping file) {
        Set<String> ofRun = Optional.ofNullable(file.live().get(RunReader.KEY.name()))
                .map(Trees::children)
                .orElse(Map.of())
                .keySet();
        return Stream.of(StatusReader.RELICS, CardsReader.POTIONS)
                        .anyMatch(key -> file.live().containsKey(key.name()))
                || Stream.of(RunReader.GOLD, MapOutline.FLOORS, MapOutline.ACTS)
                        .anyMatch(key -> ofRun.contains(key.name()));
    }

    static String rarity(Setting body) {
        return RARITY.attempt(body).orElse("");
    }

    /** Whether its rarity says that it has to be found. */
    static boolean isFound(Setting body) {
        return !rarity(body).isEmpty() && !isAny(STARTING, rarity(body));
    }

    private static boolean isAny(List<String> words, String rarity) {
        return words.stream().anyMatch(word -> Words.same(word, rarity));
    }

    static Names.Good good(String name, Reward.Kind kind, Setting body, List<String> words, boolean wanted, int held) {
        String rarity = rarity(body);
        return new Names.Good(
                name,
                kind,
                rarity,
                Stream.of(
                                List.of(name, rarity, Setting.word(kind)),
                                words,
                                TAGS.attempt(body).orElse(List.of()))
                        .flatMap(List::stream)
                        .filter(word -> !word.isEmpty())
                        .distinct()
                        .toList(),
                wanted
                        && !isAny(STARTING, rarity)
                        && !isAny(APART, rarity)
                        && words.stream().noneMatch(word -> isAny(JUNK, word)),
                PRICE.at(body).isPresent() || (kind.isUnique() && held > 0));
    }
}
