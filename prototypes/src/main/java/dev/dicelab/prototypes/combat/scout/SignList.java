package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.core.learn.Sign;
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

    int size() {
        return all.size();
    }

    List<Sign> all() {
        return List.copyOf(all);
    }
}
