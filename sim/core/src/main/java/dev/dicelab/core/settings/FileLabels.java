package dev.dicelab.core.settings;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Tells apart things of one name by the files that they come from. */
public final class FileLabels {
    private FileLabels() {}

    /**
     * Each thing's name; and where different files have it, as much of the file's path as sets it apart.
     *
     * @param place the {@link #place} of its file, or a single word for a thing that is in no file
     */
    public static <T> Function<T, String> of(
            List<T> things, Function<T, String> name, Function<T, List<String>> place) {
        Map<String, Set<List<String>>> places = new HashMap<>();
        things.forEach(thing -> places.computeIfAbsent(name.apply(thing), label -> new HashSet<>())
                .add(place.apply(thing)));
        Map<String, Function<List<String>, String>> endings = new HashMap<>();
        places.forEach((label, all) -> endings.put(label, all.size() == 1 ? only -> "" : ending(all)));
        return thing -> name.apply(thing)
                + requireNonNull(endings.get(name.apply(thing))).apply(place.apply(thing));
    }

    /** Its folders and its own name. */
    public static List<String> place(Path file) {
        List<String> parts = new ArrayList<>();
        file.toAbsolutePath().normalize().forEach(part -> parts.add(part.toString()));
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
