package dev.dicelab.cli.run;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.ShellWords;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Input;
import dev.dicelab.lab.cell.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The {@code replay} command for one game of a cell, to be pasted into a shell in the same folder. It names the cell's
 * files if they are seen to make the same cell, and else has the resolved inputs written out.
 *
 * @param files the prototype, then the policy of each seat
 * @param changes each as {@code PATH=VALUE}
 */
record ReplayLine(List<String> files, List<String> changes) {
    static String of(CellFactory factory, Cell cell, String seed, long game) {
        ReplayLine named = new ReplayLine(
                each(cell, input -> name(input.reference())),
                cell.set().stream()
                        .filter(change -> !Recipe.SEATS.contains(change.path()))
                        .map(ReplayLine::assignment)
                        .toList());
        ReplayLine line = named.makes(cell, factory)
                ? named
                : new ReplayLine(each(cell, input -> YamlWriter.inline(Trees.pruned(input.content()))), List.of());

        List<String> words = new ArrayList<>(
                List.of(System.getProperty("dicelab.launcher", "dicelab"), "replay", line.files.get(0)));
        for (int seat = 1; seat < line.files.size(); seat++) {
            words.addAll(option(Recipe.SEATS.get(seat - 1), line.files.get(seat)));
        }
        line.changes.forEach(change -> words.addAll(option("set", change)));
        words.addAll(option("seed", seed));
        words.addAll(option("game", Long.toString(game)));
        factory.extensions().plugins().forEach(jar -> words.addAll(option("plugin", jar.toString())));
        return ShellWords.line(words);
    }

    private static List<String> option(String name, String value) {
        return value.startsWith("-") ? List.of("--" + name + "=" + value) : List.of("--" + name, value);
    }

    private static List<String> each(Cell cell, Function<Input, String> name) {
        return cell.inputs().stream().map(name).toList();
    }

    private static String name(Reference reference) {
        if (reference.inline() != null) {
            return YamlWriter.inline(reference.inline());
        }
        String name = reference.isPath()
                ? reference.folder().resolve(reference.name()).toString()
                : reference.name();
        return name.startsWith("-") ? "./" + name : name;
    }

    private static String assignment(Change change) {
        return change.path() + "="
                + (change.isFile() ? "@" + change.folder().resolve(change.label()) : YamlWriter.inline(change.value()));
    }

    private boolean makes(Cell cell, CellFactory factory) {
        try {
            List<Reference> read =
                    files.stream().map(file -> Reference.typed("replay", file)).toList();
            Cell made = factory.cell(new Recipe(
                    read.get(0), read.get(1), read.size() > 2 ? read.get(2) : null, Change.parseSets(changes), ""));
            List<Input> ours = cell.inputs();
            List<Input> theirs = made.inputs();
            return ours.size() == theirs.size()
                    && IntStream.range(0, ours.size())
                            .allMatch(i -> Trees.same(
                                    ours.get(i).content(), theirs.get(i).content()));
        } catch (InputException e) {
            return false;
        }
    }
}
