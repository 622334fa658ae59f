package dev.dicelab.lab.cell;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Tells apart the files that give themselves one name. */
public final class Versions {
    private Versions() {}

    /** Each input's label; and where different files have it, as much of the file's path as sets it apart. */
    public static Function<Input, String> labels(List<Input> inputs) {
        Map<String, Set<List<String>>> places = new HashMap<>();
        inputs.forEach(input ->
                places.computeIfAbsent(input.label(), label -> new HashSet<>()).add(place(input.reference())));
        Map<String, Function<List<String>, String>> endings = new HashMap<>();
        places.forEach((label, all) -> endings.put(label, all.size() == 1 ? only -> "" : ending(all)));
        return input ->
                input.label() + requireNonNull(endings.get(input.label())).apply(place(input.reference()));
    }

    /** The same for each of them, with a number after one that is given twice. */
    public static List<String> unique(List<Input> inputs) {
        return CellNames.unique(inputs.stream().map(labels(inputs)).toList());
    }

    /** Its folders and its file. One that is written out has only its text to go by. */
    private static List<String> place(Reference reference) {
        Node.Mapping inline = reference.inline();
        if (inline != null) {
            return List.of(YamlWriter.inline(Trees.withoutAbsolutePaths(inline.without("name"))));
        }
        if (!reference.isPath()) {
            return List.of(reference.name());
        }
        List<String> parts = new ArrayList<>();
        TextFile.locate(reference.folder(), reference.name(), reference::error)
                .toAbsolutePath()
                .normalize()
                .forEach(part -> parts.add(part.toString()));
        return parts;
    }

    /** The folders that all files share are never shown: results do not tell where a project lies. */
    private static Function<List<String>, String> ending(Set<List<String>> places) {
        List<List<String>> files =
                places.stream().filter(place -> place.size() > 1).toList();
        long shared = IntStream.iterate(0, depth -> depth + 1)
                .takeWhile(depth -> !files.isEmpty()
                        && files.stream()
                                .allMatch(file -> depth + 1 < file.size()
                                        && file.get(depth).equals(files.get(0).get(depth))))
                .count();
        BiFunction<List<String>, Integer, String> last = (place, parts) -> String.join(
                "/",
                place.subList((int) Math.min(place.size() - 1L, Math.max(shared, place.size() - parts)), place.size()));
        int longest = places.stream().mapToInt(List::size).max().orElseThrow();
        int needed = IntStream.range(1, longest)
                .filter(parts -> places.stream()
                                .map(place -> last.apply(place, parts))
                                .distinct()
                                .count()
                        == places.size())
                .findFirst()
                .orElse(longest);
        return place -> " (" + last.apply(place, needed) + ")";
    }
}
