package dev.dicelab.core.keys;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a {@link Shape} looks like in a file: all that a schema or a line of help can say of it. */
sealed interface Form {
    /** The forms directly within this one. */
    default List<Form> parts() {
        return List.of();
    }

    /** This form and all that are within it at any depth, each named one once. */
    default List<Form> reach() {
        List<Form> found = new ArrayList<>(List.of(this));
        Set<String> names = new HashSet<>();
        for (int i = 0; i < found.size(); i++) {
            if (!(found.get(i) instanceof Named named) || names.add(named.name())) {
                found.addAll(found.get(i).parts());
            }
        }
        return found;
    }

    enum Plain implements Form {
        TEXT("text"),
        FLAG("true or false"),
        SHARE("a share, such as 0.5 or 50%"),
        FIGURE("a number or a percentage"),
        FORMULA("a formula"),
        FILE("a built-in, a file or its content"),
        ANYTHING("anything");

        final String words;

        Plain(String words) {
            this.words = words;
        }
    }

    record Whole(long min, long max) implements Form {}

    record Figure(long min, long max) implements Form {}

    /** If it is open, other words pass too. */
    record Word(List<String> words, boolean open) implements Form {}

    record Matching(String regex, String what) implements Form {}

    /** A list or a map of values that are all alike. */
    sealed interface Several extends Form {
        Form item();

        @Override
        default List<Form> parts() {
            return List.of(item());
        }
    }

    record ListOf(Form item, int min, int max) implements Several {}

    record OneOrMore(Form item) implements Several {}

    record ByName(Form item) implements Several {}

    record Fields(Keys keys) implements Form {
        @Override
        public List<Form> parts() {
            return Stream.concat(
                            keys.all().stream().map(key -> key.shape().form()), keys.own().map(Keys.Own::form).stream())
                    .toList();
        }
    }

    record AnyOf(List<Form> parts) implements Form {}

    record Named(String name, Supplier<Form> form) implements Form {
        @Override
        public List<Form> parts() {
            return List.of(form.get());
        }
    }
}
