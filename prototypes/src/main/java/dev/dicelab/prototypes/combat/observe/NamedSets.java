package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.prototypes.combat.spec.Names;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Sorts things into sets, by the words that they answer to in a formula. */
final class NamedSets {
    private NamedSets() {}

    static Map<String, BitSet> of(int things, IntFunction<List<String>> names) {
        Map<String, BitSet> sets = new LinkedHashMap<>();
        for (int thing = 0; thing < things; thing++) {
            for (String name : names.apply(thing)) {
                sets.computeIfAbsent(ExprParser.asName(name), word -> new BitSet())
                        .set(thing);
            }
        }
        return sets;
    }

    static Map<String, BitSet> ofCards(Names names) {
        return of(
                names.cards().size(),
                card -> Stream.concat(Stream.of(names.cards().get(card)), names.cardWords().get(card).stream())
                        .toList());
    }

    /** Several dice may answer to the key that they share. */
    static Map<String, BitSet> ofDice(Names names) {
        return of(
                names.dice().size(),
                die -> List.of(
                        names.dice().get(die).kind(), names.dice().get(die).name()));
    }
}
