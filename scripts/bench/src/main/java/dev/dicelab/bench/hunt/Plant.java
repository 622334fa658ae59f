package dev.dicelab.bench.hunt;

import dev.dicelab.lab.results.Discovery;
import java.util.List;

/**
 * A fault to hide in a pool. In its text, {@code @} stands for a name of its own, {@code #} for a size from 20 to 40,
 * and {@code ~} for an element in an etch fight.
 *
 * @param cards each is what stands between a card's braces. They are named {@code @a}, {@code @b} and so on
 */
record Plant(String name, Discovery.Kind kind, Fights fights, List<String> statuses, List<String> cards) {
    /** The fights that it can be planted in. */
    enum Fights {
        ETCH,
        DECK,
        BOTH
    }

    static final List<Plant> ALL = List.of(
            combo(
                    "mark",
                    Fights.BOTH,
                    List.of("@: {to: foe}"),
                    "~cost: 1, effects: [{damage: 2}, {@: 1}]",
                    "~cost: 1, effects: [{damage: 2}, {damage: #, if: foe.@ > 0}]"),
            combo(
                    "charge",
                    Fights.BOTH,
                    List.of("@: {max: 3}"),
                    "~cost: 1, effects: [{block: 2}, {@: 1}]",
                    "~cost: 2, effects: [{damage: 2 + # * self.@}, {set: {@: 0}}]"),
            combo(
                    "tagged",
                    Fights.BOTH,
                    List.of("@: {max: 1, modifiers: {damageDealt: {add: #, if: card.is.@_tag}}}"),
                    "~cost: 1, effects: [{@: 1}]",
                    "~cost: 1, tags: [@_tag], effects: [{damage: 3}]"),
            combo(
                    "fleeting",
                    Fights.BOTH,
                    List.of("@: {decay: roundEnd}"),
                    "~cost: 1, effects: [{damage: 2}, {@: 2}]",
                    "~cost: 1, effects: [{damage: 2}, {damage: #, if: self.@ > 0}]"),
            combo(
                    "in deck",
                    Fights.BOTH,
                    List.of(),
                    "~cost: 1, effects: [{block: 2}]",
                    "~cost: 1, effects: [{damage: 2}, {damage: #, if: deck.@a > 0}]"),
            combo(
                    "built-in status",
                    Fights.BOTH,
                    List.of(),
                    "~cost: 1, effects: [{damage: 1}, {frail: 3}]",
                    "~cost: 1, effects: [{damage: 2}, {damage: #, if: foe.frail > 0}]"),
            combo(
                    "no shared word",
                    Fights.DECK,
                    List.of(),
                    "cost: 1, effects: [{draw: 3}]",
                    "cost: 1, effects: [{damage: 3}, {damage: #, if: hand >= 5}]"),
            combo(
                    "exhaust",
                    Fights.DECK,
                    List.of("@: {max: 1, passives: {@: {on: exhaust, if: card.is.ethereal, effects: [{damage: #}]}}}"),
                    "cost: 1, type: power, effects: [{@: 1}]",
                    "cost: 1, ethereal: true, effects: [{damage: 4}]"),
            combo(
                    "three",
                    Fights.BOTH,
                    List.of("@: {max: 1}", "@_too: {max: 1}"),
                    "~cost: 1, effects: [{damage: 2}, {@: 1}]",
                    "~cost: 1, effects: [{damage: 2}, {@_too: 1}]",
                    "~cost: 1, effects: [{damage: 2}, {damage: # + 20, if: self.@ > 0 and self.@_too > 0}]"),
            loop(
                    "passives",
                    Fights.BOTH,
                    List.of(
                            "@: {max: 1, passives: {@: {on: block, effects: [{damage: 1}]}}}",
                            "@_too: {max: 1, passives: {@_too: {on: hit, effects: [{block: 1}]}}}"),
                    "~cost: 1, effects: [{@: 1}]",
                    "~cost: 1, effects: [{@_too: 1}]"),
            loop(
                    "scrape",
                    Fights.ETCH,
                    List.of(
                            "@: {max: 1, passives: {@: {on: scrape, effects: [{energy: 1}, {damage: 1}]}}}",
                            "@_too: {max: 1, passives: {@_too: {on: scrape, effects: [{write: {base: 1, die: number}}]}}}"),
                    "~cost: 1, effects: [{damage: 2}, {@: 1}]",
                    "~cost: 1, effects: [{damage: 2}, {@_too: 1}]"),
            loop(
                    "refund",
                    Fights.BOTH,
                    List.of("@: {max: 1}"),
                    "~cost: 1, effects: [{damage: 2}, {@: 1}]",
                    "cost: 1, instant: true, effects: [{damage: 1}, {move: {from: played, to: hand}}, {energy: self.@}]"),
            loop(
                    "fetch",
                    Fights.DECK,
                    List.of(),
                    "cost: 0, tags: [@_x], effects: [{damage: 1}, {move: {from: discard, to: hand, if: card.is.@_y}}]",
                    "cost: 0, tags: [@_y], effects: [{block: 1}, {move: {from: discard, to: hand, if: card.is.@_x}}]"),
            loop(
                    "free draws",
                    Fights.DECK,
                    List.of(
                            "@: {max: 1, modifiers: {cost: {times: 0, if: card.is.Strike}}}",
                            "@_too: {max: 1, passives: {@_too: {on: played, if: card.is.Strike, effects: [{add: {card: Strike, to: hand}}]}}}"),
                    "cost: 1, type: power, effects: [{@: 1}]",
                    "cost: 1, type: power, effects: [{@_too: 1}]"),
            dead("too late", List.of(), "~cost: 1, effects: [{damage: #, if: turn > 28}]"),
            dead("too dear", List.of(), "~cost: 9, effects: [{damage: #}]"),
            dead("unread", List.of("@: {}"), "~cost: 1, effects: [{@: 2}]"),
            dead("harmful", List.of(), "~cost: 1, effects: [{lose: {hp: 8}}, {damage: 3}]"));

    private static Plant combo(String name, Fights fights, List<String> statuses, String... cards) {
        return new Plant(name, Discovery.Kind.COMBO, fights, statuses, List.of(cards));
    }

    private static Plant loop(String name, Fights fights, List<String> statuses, String... cards) {
        return new Plant(name, Discovery.Kind.LOOP, fights, statuses, List.of(cards));
    }

    private static Plant dead(String name, List<String> statuses, String card) {
        return new Plant(name, Discovery.Kind.DEAD, Fights.BOTH, statuses, List.of(card));
    }
}
