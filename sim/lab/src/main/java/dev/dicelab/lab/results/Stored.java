package dev.dicelab.lab.results;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.stats.Estimate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** An object of a results file. Unlike a setting, its text is kept exactly, and null is a number that is undefined. */
record Stored(Setting setting) {
    boolean has(String key) {
        return setting.find(key).isPresent();
    }

    Stored get(String key) {
        return new Stored(setting.get(key));
    }

    String text(String key) {
        return exactly(setting.get(key));
    }

    List<String> texts(String key) {
        return setting.get(key).items().stream().map(Stored::exactly).toList();
    }

    long count(String key) {
        return setting.get(key).count(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    int integer(String key) {
        return setting.get(key).integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    boolean flag(String key) {
        return setting.get(key).bool();
    }

    <E extends Enum<E>> E choice(String key, Class<E> type) {
        return setting.get(key).choice(type);
    }

    double number(String key) {
        return number(key, Double.NaN);
    }

    double number(String key, double ifNull) {
        if (setting.mapping().entries().get(key) instanceof Node.Off) {
            return ifNull;
        }
        Setting value = setting.get(key);
        if (value.node() instanceof Node.Scalar scalar
                && !scalar.quoted()
                && scalar.text().matches("[-0-9].*")) {
            return Double.parseDouble(scalar.text());
        }
        throw value.expected("a number");
    }

    Estimate estimate() {
        return new Estimate(number("value"), number("low"), number("high"), text("method"));
    }

    <T> List<T> list(String key, Function<Stored, T> item) {
        return setting.get(key).items().stream().map(Stored::new).map(item).toList();
    }

    List<String> keys() {
        return List.copyOf(setting.mapping().entries().keySet());
    }

    <K> Map<K, Long> counts(String key, Function<String, K> name) {
        Stored all = get(key);
        Map<K, Long> counts = new LinkedHashMap<>();
        all.keys().forEach(each -> counts.put(name.apply(each), all.count(each)));
        return counts;
    }

    /** Changes by path, as they were typed. */
    Map<String, Node> changes(String key) {
        Map<String, Node> changes =
                new LinkedHashMap<>(setting.get(key).mapping().entries());
        changes.replaceAll((path, value) ->
                value instanceof Node.Scalar scalar ? new Node.Scalar(scalar.text(), false, scalar.origin()) : value);
        return changes;
    }

    private static String exactly(Setting value) {
        if (value.node() instanceof Node.Scalar scalar) {
            return scalar.text();
        }
        throw value.expected("text");
    }
}
