package dev.dicelab.bench.hunt;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.hunt.Hunting;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.run.Monitor;
import dev.dicelab.lab.run.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** Hunts made pools at the default budget, and counts the plants that are found and the false alarms. */
public final class Detector {
    private static final Set<Discovery.Kind> ALARMS = Set.of(Discovery.Kind.COMBO, Discovery.Kind.LOOP);

    private Detector() {}

    /** Takes a folder for the pools, {@code etch} or {@code deck}, the cards of a pool, {@code planted} or {@code clean}, the first seed and how many pools. */
    public static void main(String[] args) throws IOException {
        int size = Integer.parseInt(args[2]);
        Map<Discovery.Kind, Integer> plants = args[3].equals("clean")
                ? Map.of()
                : size > 50
                        ? Map.of(Discovery.Kind.COMBO, 7, Discovery.Kind.LOOP, 3, Discovery.Kind.DEAD, 4)
                        : Map.of(Discovery.Kind.COMBO, 3, Discovery.Kind.LOOP, 1, Discovery.Kind.DEAD, 2);
        Map<String, SummaryStatistics> rates = new TreeMap<>();
        int first = Integer.parseInt(args[4]);
        for (int seed = first; seed < first + Integer.parseInt(args[5]); seed++) {
            MadePool pool = new MadePool(args[1].equals("etch"), size, seed, plants);
            Path file = Path.of(args[0], String.join("-", args[1], args[2], args[3], seed + ".yaml"));
            Files.writeString(file, pool.yaml());
            judge(
                    file,
                    pool,
                    (what, hit) -> rates.computeIfAbsent(what, key -> new SummaryStatistics())
                            .addValue(hit ? 1 : 0));
        }
        rates.forEach((what, rate) -> System.out.println(String.join(" ", args[1], args[2], args[3]) + ": " + what + " "
                + (long) rate.getSum() + " of " + rate.getN()));
    }

    private static void judge(Path file, MadePool pool, BiConsumer<String, Boolean> count) {
        long began = System.nanoTime();
        Hunting.Haul haul = hunt(file);
        System.out.println(file.getFileName() + ": " + (System.nanoTime() - began) / 1_000_000_000 + " s, "
                + haul.survey().games() + " games, " + haul.survey().unsettled().size() + " unsettled");
        pool.planted.forEach((cards, plant) -> {
            boolean found = haul.findings().stream()
                    .anyMatch(each -> each.kind() == plant.kind()
                            && Set.copyOf(each.cards()).containsAll(cards));
            count.accept("found " + Setting.word(plant.kind()) + (cards.size() == 3 ? " of three" : ""), found);
            if (!found) {
                System.out.println("  missed " + plant.name() + " " + cards);
            }
        });
        List<Discovery> others = haul.findings().stream()
                .filter(each -> ALARMS.contains(each.kind()) || each.kind() == Discovery.Kind.DEAD)
                .filter(each -> pool.planted.keySet().stream().noneMatch(each.cards()::containsAll))
                .toList();
        others.forEach(each -> System.out.println("  not planted: " + each.text()));
        haul.warnings().forEach(warning -> System.out.println("  warning: " + warning));
        if (pool.planted.isEmpty()) {
            count.accept(
                    "pools with a false combo or loop", others.stream().anyMatch(each -> ALARMS.contains(each.kind())));
        }
    }

    private static Hunting.Haul hunt(Path file) {
        try (CellFactory factory = CellFactory.discover(Extensions.NONE, null);
                Runner runner = new Runner(Runtime.getRuntime().availableProcessors(), Monitor.SILENT)) {
            Hunting hunting = new Hunting(factory, Reference.typed("pool", file.toString()), List.of());
            return hunting.run(
                    runner, "1", hunting.budget(Optional.empty()), Hunting.RISK, EnumSet.allOf(Discovery.Kind.class));
        }
    }
}
