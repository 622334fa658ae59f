package dev.dicelab.lab.experiment.vary;

import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.core.settings.YamlWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes out {@code 6 of [a, a, b, ...]}: every different way to take so many items from a bag. */
final class Selections {
    private static final Pattern FORM = Pattern.compile("(?is)([0-9]{1,9}) +of +(\\[.*)");
    private static final int MAX_ITEMS = 1000;

    private final Change item;
    private final int size;
    private final int limit;

    /** Each kind of item, with its copies, in the order of their first mention. */
    private final List<List<Node>> kinds = new ArrayList<>();

    private final List<Change> found = new ArrayList<>();

    private Selections(Change item, int size, int limit) {
        this.item = item;
        this.size = size;
        this.limit = limit;
    }

    /** Each selection as a list, or nothing if the value does not have this form. */
    static List<Change> of(Change item, int limit) {
        Matcher form = FORM.matcher(item.replaces() ? "" : item.value().text());
        if (!form.matches()) {
            return List.of();
        }
        List<Setting> bag = new Setting(
                        item.path(),
                        YamlReader.value(form.group(2), item.origin().locate(""), item.path()))
                .items();
        int size = Integer.parseInt(form.group(1));
        if (size < 1 || size > bag.size() || bag.size() > MAX_ITEMS) {
            throw item.error("cannot take " + size + " of " + bag.size()
                    + " items; list each as often as it may be taken, and at most "
                    + Numbers.grouped(MAX_ITEMS) + " in all");
        }
        Map<String, List<Node>> byText = new LinkedHashMap<>();
        bag.forEach(each -> byText.computeIfAbsent(YamlWriter.inline(each.node()), text -> new ArrayList<>())
                .add(each.node()));
        Selections all = new Selections(item, size, limit);
        all.kinds.addAll(byText.values());
        all.take(0, bag.size(), List.of());
        return all.found;
    }

    private void take(int kind, int itemsLeft, List<Node> taken) {
        if (taken.size() == size) {
            if (found.size() == limit) {
                throw item.error(
                        "there are more than " + Numbers.grouped(limit) + " ways to choose; leave out some items");
            }
            Node list = new Node.Sequence(taken, item.origin());
            found.add(new Change(item.path(), list, true, item.folder(), YamlWriter.inline(list), item.origin()));
            return;
        }
        List<Node> copies = kinds.get(kind);
        int wanted = size - taken.size();
        for (int count = Math.min(wanted, copies.size());
                count >= Math.max(0, wanted - (itemsLeft - copies.size()));
                count--) {
            take(
                    kind + 1,
                    itemsLeft - copies.size(),
                    Stream.concat(taken.stream(), copies.stream().limit(count)).toList());
        }
    }
}
