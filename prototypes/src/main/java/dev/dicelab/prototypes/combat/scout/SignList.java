package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.core.learn.Sign;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Hands out the places of a prototype's signs. */
final class SignList {
    private final List<Sign> all = new ArrayList<>();

    int add(String name, Sign.Scale scale) {
        all.add(new Sign(name, scale));
        return all.size() - 1;
    }

    int plain(String name) {
        return add(name, Sign.Scale.PLAIN);
    }

    int count(String name) {
        return add(name, Sign.Scale.COUNT);
    }

    /** Plain ones side by side, and the place of the first. */
    int several(int count, IntFunction<String> name) {
        int first = all.size();
        IntStream.range(0, count).forEach(i -> plain(name.apply(i)));
        return first;
    }

    /** Some plain ones for each card in play, and by card the place of its first. */
    int[] byCard(Spec spec, String... names) {
        int[] at = new int[spec.cards().size()];
        for (int card : spec.inPlay().cards()) {
            at[card] = several(
                    names.length, i -> names[i] + "." + spec.cards().get(card).name());
        }
        return at;
    }

    int size() {
        return all.size();
    }

    List<Sign> all() {
        return List.copyOf(all);
    }
}
