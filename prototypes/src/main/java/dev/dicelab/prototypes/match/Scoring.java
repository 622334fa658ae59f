package dev.dicelab.prototypes.match;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.race.Race;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The scoring table, as the parts that a hold can be made of. A part worth 0 is not in the game.
 *
 * @param opening the least that a seat with no points can bank
 */
record Scoring(List<Part> parts, int opening) {
    private static final int MAX_POINTS = Race.MAX_TARGET;
    private static final List<String> FACES = List.of("1", "2", "3", "4", "5", "6");
    private static final List<String> STRAIGHTS = List.of("1-5", "2-6", "1-6");

    /** By the number of dice, from four. */
    private static final List<String> OF_A_KIND = List.of("fourOfAKind", "fiveOfAKind", "sixOfAKind");

    /** Keys that are 0 unless set, so that {@code off} can remove them. */
    private static final List<String> EXTRAS = Stream.concat(
                    OF_A_KIND.stream(), Stream.of("threePairs", "twoTriples", "fourAndPair", "openingMinimum"))
            .toList();

    /** Dice that score together, as groups. Jokers may stand in for all but one of the dice of a group of three or more. */
    record Part(List<List<Integer>> groups, int points) {}

    private enum FurtherDice {
        DOUBLE,
        ADD
    }

    static Scoring read(Setting file) {
        Setting table = file.find("scoring")
                .orElse(new Setting(
                        "scoring", new Node.Mapping(Map.of(), file.node().origin())));
        table.allow(Stream.concat(Stream.of("singles", "triples", "furtherDice", "straights"), EXTRAS.stream())
                .toList());
        List<Integer> singles = row(table, "singles", FACES, 100, 0, 0, 0, 50, 0);
        List<Integer> triples = row(table, "triples", FACES, 1000, 200, 300, 400, 500, 600);
        List<Integer> straights = row(table, "straights", STRAIGHTS, 500, 750, 1500);
        FurtherDice further = isSet(table, "furtherDice", "'double' or 'add'")
                ? table.get("furtherDice").choice(FurtherDice.class)
                : FurtherDice.DOUBLE;
        List<Part> parts = new ArrayList<>();
        for (int face = 1; face <= FaceSets.FACES; face++) {
            parts.add(new Part(List.of(List.of(face)), singles.get(face - 1)));
            int triple = triples.get(face - 1);
            for (int more = 0; more <= OF_A_KIND.size(); more++) {
                int grown = further == FurtherDice.DOUBLE ? triple << more : triple * (1 + more);
                parts.add(new Part(
                        List.of(Collections.nCopies(3 + more, face)),
                        more == 0 ? grown : table.integer(OF_A_KIND.get(more - 1), 0, MAX_POINTS, grown)));
            }
            parts.addAll(combinations(table, face));
        }
        for (int i = 0; i < STRAIGHTS.size(); i++) {
            String ends = STRAIGHTS.get(i);
            parts.add(new Part(
                    List.of(IntStream.rangeClosed(ends.charAt(0) - '0', ends.charAt(2) - '0')
                            .boxed()
                            .toList()),
                    straights.get(i)));
        }
        parts.removeIf(part -> part.points() == 0);
        if (parts.isEmpty()) {
            throw table.error("nothing scores");
        }
        return new Scoring(List.copyOf(parts), points(table, "openingMinimum"));
    }

    /** The sets of six dice whose first group has this face. */
    private static List<Part> combinations(Setting table, int face) {
        List<Part> parts = new ArrayList<>();
        for (int other = 1; other <= FaceSets.FACES; other++) {
            List<Integer> pair = List.of(other, other);
            if (other != face) {
                parts.add(new Part(List.of(Collections.nCopies(4, face), pair), points(table, "fourAndPair")));
            }
            if (other > face) {
                parts.add(new Part(
                        List.of(Collections.nCopies(3, face), Collections.nCopies(3, other)),
                        points(table, "twoTriples")));
                for (int third = other + 1; third <= FaceSets.FACES; third++) {
                    parts.add(new Part(
                            List.of(List.of(face, face), pair, List.of(third, third)), points(table, "threePairs")));
                }
            }
        }
        return parts;
    }

    private static int points(Setting table, String key) {
        return table.integer(key, 0, MAX_POINTS, 0);
    }

    /** A map of points, in which what is left out keeps its usual value. */
    private static List<Integer> row(Setting table, String key, List<String> names, int... usual) {
        Optional<Setting> row = isSet(table, key, "0 for each of its entries")
                ? Optional.of(table.get(key).allow(names))
                : Optional.empty();
        return IntStream.range(0, names.size())
                .mapToObj(i -> row.filter(map -> isSet(map, names.get(i), "0"))
                        .map(map -> points(map, names.get(i)))
                        .orElse(usual[i]))
                .toList();
    }

    /** Switching such a key off would bring its usual value back, which is the opposite of what is meant. */
    private static boolean isSet(Setting map, String key, String instead) {
        if (map.mapping().entries().get(key) instanceof Node.Off off) {
            throw off.origin().error(Setting.join(map.path(), key), "this cannot be off; write " + instead);
        }
        return map.find(key).isPresent();
    }
}
