package dev.dicelab.lab.charter;

import dev.dicelab.core.catalog.Header;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.results.WinBand;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Finds the win rates that a charter allows. */
public final class WinBands {
    /** A clause with any other key is about some prototypes or policies only. */
    private static final Set<String> GENERAL =
            Set.copyOf(BandQuestion.KEYS.and(Header.DESCRIPTION, Clause.CHECK).names());

    private WinBands() {}

    /** What all of the charter's general bands on the win rate allow. */
    public static WinBand read(CellFactory factory, Reference file) {
        Charter charter = Faults.gather(faults -> Charter.read(factory.catalog(), file, faults));
        Setting game = charter.game();
        List<Setting> bands = charter.clauses().stream()
                .map(Clause::body)
                .filter(clause -> GENERAL.containsAll(clause.mapping().live().keySet())
                        && Words.same(Clause.CHECK.in(clause).text(), "band")
                        && BandQuestion.METRIC.in(clause).oneOrMore().stream()
                                .limit(1)
                                .anyMatch(metric -> metric.text().equalsIgnoreCase(Metric.WIN_RATE)))
                .toList();
        if (bands.isEmpty()) {
            throw file.error("the charter has no band on winRate that holds for every prototype and policy");
        }
        double min = edges(bands, Band.MIN).max().orElse(0);
        double max = edges(bands, Band.MAX).min().orElse(1);
        if (min > max) {
            throw file.error("no win rate meets the charter's bands");
        }
        return new WinBand(charter.name(), game == null ? "" : game.text(), min, max);
    }

    private static DoubleStream edges(List<Setting> bands, Key<Setting> key) {
        return bands.stream()
                .flatMap(band -> key.find(band).stream())
                .mapToDouble(edge -> edge.share().doubleValue());
    }
}
