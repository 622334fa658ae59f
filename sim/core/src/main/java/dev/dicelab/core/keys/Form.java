package dev.dicelab.core.keys;

import java.util.List;
import java.util.function.Supplier;

/** What a {@link Shape} looks like in a file: all that a schema or a line of help can say of it. */
sealed interface Form {
    enum Plain implements Form {
        TEXT,
        FLAG,
        SHARE,
        FIGURE,
        FORMULA,
        FILE,
        ANYTHING
    }

    record Whole(long min, long max) implements Form {}

    /** If it is open, other words pass too. */
    record Word(List<String> words, boolean open) implements Form {}

    record Matching(String regex, String what) implements Form {}

    record ListOf(Form item, int min, int max) implements Form {}

    record OneOrMore(Form item) implements Form {}

    record ByName(Form value) implements Form {}

    record Fields(Keys keys) implements Form {}

    record AnyOf(List<Form> forms) implements Form {}

    record Named(String name, Supplier<Form> form) implements Form {}
}
