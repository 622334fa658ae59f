package dev.dicelab.prototypes.combat;

import java.util.List;
import java.util.stream.Stream;

/** What a file has named, for its effects and formulas to refer to. Cards are known by name before any is read. */
record Pieces(
        int slots, List<String> elements, List<String> cards, List<Integer> cardElements, List<Counter> counters) {
    /** By column. */
    List<Quantity> quantities() {
        return counters.isEmpty()
                ? Quantity.BUILT_IN
                : Stream.concat(Quantity.BUILT_IN.stream(), counters.stream().map(Counter::quantity))
                        .toList();
    }
}
