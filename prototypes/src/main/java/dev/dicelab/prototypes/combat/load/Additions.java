package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The changes to a prototype that give the hero one more of something, for {@code cards} to weigh. */
public final class Additions {
    private Additions() {}

    /** By name: the cards, the equipment, and in a pool that has neither, the kinds of die. */
    public static Map<String, Supplier<Change>> oneMore(Spec spec, Node.Mapping file) {
        Map<String, Supplier<Change>> changes = new LinkedHashMap<>();
        for (Card card : spec.cards().subList(0, spec.names().cards().size())) {
            changes.put(card.name(), () -> Change.of(card.path() + ".copies", Integer.toString(card.copies() + 1)));
        }
        if (changes.isEmpty() && spec.hasPool()) {
            Node dice = DiceReader.KEY.get(Setting.root(file)).node();
            spec.ownDice().forEach(die -> changes.putIfAbsent(die.kind(), () -> anotherDie(die.kind(), dice)));
        }
        return changes;
    }

    private static Change anotherDie(String kind, Node dice) {
        Node written = Trees.children(dice).getOrDefault(kind, dice);
        Node faces = Trees.children(written).getOrDefault("faces", written);
        String one =
                faces instanceof Node.Scalar some ? some.text().replaceFirst("^[0-9]+", "") : YamlWriter.inline(faces);
        return dice instanceof Node.Mapping
                ? Change.of("dice." + kind + "_", one)
                : Change.of("dice", "{" + kind + ": " + YamlWriter.inline(dice) + ", " + kind + "_: " + one + "}");
    }

    /** Nobody can play it. One that could be played would fill slots and faces, and so do something. */
    public static Change dud(Spec spec) {
        String name = "dud";
        while (spec.names().cards().contains(name)) {
            name += "_";
        }
        if (spec.names().deck().isEmpty()) {
            return Change.of("equipment." + name, "{copies: 0, effects: []}");
        }
        // As a starter, it stays out of a map's pools.
        return Change.of(
                "cards." + name,
                spec.hasSlots() && !spec.elements().isEmpty()
                        ? (spec.hasMap() ? "{rarity: starter, " : "{") + "element: '"
                                + spec.elements().get(0).replace("'", "''") + "', cost: " + Spec.MAX_NUMBER
                                + ", effects: []}"
                        : "{unplayable: true}");
    }
}
