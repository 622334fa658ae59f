package dev.dicelab.lab.cell;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What the cells of one experiment are called.
 *
 * @param ids unique, and made of file names and changes only, so that they are the same from run to run
 * @param labels unique, for people: whatever tells a cell from the others of its game
 * @param prototypes for people: that of any of the cells, as are the policies
 */
public record CellNames(
        List<String> ids, List<String> labels, Function<Input, String> prototypes, Function<Input, String> policies) {
    public static CellNames of(List<Cell> cells) {
        Map<String, List<Cell>> byGame = cells.stream().collect(Collectors.groupingBy(Cell::gameName));
        Function<Input, String> prototypes =
                Versions.labels(cells.stream().map(Cell::prototype).toList());
        Function<Input, String> policies = Versions.labels(
                cells.stream().flatMap(cell -> cell.policies().stream()).toList());
        Map<String, Function<Cell, String>> labellers = new HashMap<>();
        byGame.forEach((game, peers) -> labellers.put(game, labeller(peers, prototypes, policies)));
        return new CellNames(
                unique(cells.stream().map(CellNames::id).toList()),
                unique(cells.stream()
                        .map(cell ->
                                requireNonNull(labellers.get(cell.gameName())).apply(cell))
                        .toList()),
                prototypes,
                policies);
    }

    public CellNames withLabels(List<String> others) {
        return new CellNames(ids, others, prototypes, policies);
    }

    /** The names, with {@code #2}, {@code #3} and so on after any that is taken. */
    public static List<String> unique(List<String> names) {
        Set<String> taken = new LinkedHashSet<>();
        for (String name : names) {
            String candidate = name;
            for (int n = 2; !taken.add(candidate); n++) {
                candidate = name + "#" + n;
            }
        }
        return List.copyOf(taken);
    }

    private static String id(Cell cell) {
        String players = cell.policies().stream()
                .map(policy -> policy.reference().stem())
                .collect(Collectors.joining("-vs-"));
        return cell.prototype().reference().stem() + "/" + players
                + (cell.variation().isEmpty() ? "" : "/" + cell.variation());
    }

    private static Function<Cell, String> labeller(
            List<Cell> peers, Function<Input, String> prototypes, Function<Input, String> policies) {
        Function<Cell, String> prototype = cell -> prototypes.apply(cell.prototype());
        Function<Cell, String> players =
                cell -> cell.policies().stream().map(policies).collect(Collectors.joining(" vs "));
        boolean seatVaried = peers.stream().anyMatch(cell -> cell.variation().matches("(.*, )?(policy|opponent)=.*"));
        boolean prototypeVaried = varies(peers, prototype);
        List<Function<Cell, String>> telling = new ArrayList<>();
        if (prototypeVaried) {
            telling.add(prototype);
        }
        if (varies(peers, players) && !seatVaried) {
            telling.add(players);
        }
        if (peers.stream().anyMatch(cell -> !cell.variation().isEmpty())) {
            telling.add(
                    cell -> cell.variation().isEmpty() && !prototypeVaried ? prototype.apply(cell) : cell.variation());
        }
        return telling.isEmpty()
                ? prototype
                : cell -> telling.stream()
                        .map(part -> part.apply(cell))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(", "));
    }

    private static boolean varies(List<Cell> cells, Function<Cell, String> part) {
        return cells.stream().map(part).distinct().count() > 1;
    }
}
