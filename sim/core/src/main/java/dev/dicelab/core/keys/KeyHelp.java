package dev.dicelab.core.keys;

import dev.dicelab.core.settings.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** The keys of a kind of file as an outline: a line for each with what it takes, and below that its help and its parts. */
final class KeyHelp {
    private static final int WIDTH = 100;
    private static final String STEP = "    ";

    private final StringBuilder text = new StringBuilder();

    private KeyHelp() {}

    static String of(FileKeys file) {
        KeyHelp help = new KeyHelp();
        help.line("", file.title() + ": " + file.description());
        help.text.append('\n');
        help.section(file.keys(), List.of(), "");
        return help.text.toString();
    }

    /** Some keys, and then each named form that they use. */
    private void section(Keys keys, List<String> toldAbove, String indent) {
        Form map = new Form.Fields(keys);
        within(map, toldAbove, indent);
        List<String> told = new ArrayList<>();
        for (Form form : map.reach()) {
            if (form instanceof Form.Named named && !told.contains(named.name())) {
                told.add(named.name());
                text.append('\n');
                line(indent, words(named) + " is " + words(named.form().get()));
                within(named.form().get(), List.of(), indent + STEP);
            }
        }
    }

    /** The keys of all the maps that a value can be or hold, each once. */
    private void within(Form form, List<String> toldAbove, String indent) {
        List<Keys> maps = mapsOf(form).toList();
        maps.stream()
                .flatMap(keys -> keys.all().stream())
                .distinct()
                .filter(key -> !toldAbove.contains(key.name()))
                .forEach(key -> entry(
                        key.name() + (key.isNeeded() ? " (needed)" : ""),
                        key.shape().form(),
                        key.description(),
                        indent));
        maps.stream()
                .flatMap(keys -> keys.own().stream())
                .distinct()
                .forEach(own -> entry("NAME", own.form(), own.help(), indent));
        maps.stream().filter(keys -> keys.cases().isPresent()).findFirst().ifPresent(keys -> cases(keys, indent));
    }

    private void cases(Keys shared, String indent) {
        Keys.Cases cases = shared.cases().orElseThrow();
        cases.byWord().forEach((word, keys) -> {
            text.append('\n');
            line(indent, "With " + cases.selector() + ": " + word);
            section(keys, shared.names(), indent + STEP);
        });
        text.append(indent.isEmpty() ? "" : "\n");
    }

    private static Stream<Keys> mapsOf(Form form) {
        if (form instanceof Form.Fields fields) {
            return Stream.of(fields.keys());
        }
        return form instanceof Form.Named
                ? Stream.empty()
                : form.parts().stream().flatMap(KeyHelp::mapsOf);
    }

    private void entry(String name, Form form, String help, String indent) {
        line(indent, name + ": " + words(form));
        line(indent + "  ", help);
        within(form, List.of(), indent + STEP);
    }

    private void line(String indent, String words) {
        text.append(indent)
                .append(WordUtils.wrap(words, WIDTH - indent.length(), "\n" + indent, false))
                .append('\n');
    }

    private static String words(Form form) {
        if (form instanceof Form.Plain plain) {
            return plain.words;
        }
        if (form instanceof Form.Whole whole) {
            return whole.min() == whole.max()
                    ? Long.toString(whole.min())
                    : "a whole number from " + whole.min() + " to " + whole.max();
        }
        if (form instanceof Form.Figure figure) {
            return "a number from " + figure.min() + " to " + figure.max();
        }
        if (form instanceof Form.Word word) {
            return (word.open() ? "a word such as " : "") + Words.list(word.words(), "or");
        }
        if (form instanceof Form.Matching matching) {
            return matching.what();
        }
        if (form instanceof Form.ListOf list) {
            return "a list" + length(list) + ", each " + words(list.item());
        }
        if (form instanceof Form.OneOrMore some) {
            return words(some.item()) + ", or a list of such";
        }
        if (form instanceof Form.ByName map) {
            return "a map by name, each " + words(map.item());
        }
        if (form instanceof Form.Named named) {
            return "<" + named.name() + ">";
        }
        return form instanceof Form.Fields
                ? "a map"
                : form.parts().stream().map(KeyHelp::words).distinct().collect(Collectors.joining("; or "));
    }

    private static String length(Form.ListOf list) {
        if (list.max() == Integer.MAX_VALUE) {
            return list.min() == 0 ? "" : " of " + list.min() + " or more";
        }
        return " of " + (list.min() == list.max() ? "" : list.min() + " to ") + list.max();
    }
}
