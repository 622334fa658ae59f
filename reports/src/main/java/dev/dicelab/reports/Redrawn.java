package dev.dicelab.reports;

import dev.dicelab.lab.results.OddsResults;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.results.ResultsFile;
import dev.dicelab.reports.csv.CsvTables;
import dev.dicelab.reports.csv.DiceTables;
import dev.dicelab.reports.page.OddsPage;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.page.WebPage;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A report drawn from the text of a results file. The page of a run is made this way too, so that it shows nothing
 * that the file does not hold.
 */
public record Redrawn(
        String version,
        Page web,
        Function<Boolean, Page> terminal,
        Supplier<Map<String, String>> tables,
        List<String> warnings) {
    /** Errors call the text by the name of its source. */
    public static Redrawn from(String json, String source) {
        ResultsFile file = new ResultsFile(json, source);
        if (file.holdsOdds()) {
            OddsResults odds = file.odds();
            return new Redrawn(
                    odds.version(),
                    WebPage.of(odds),
                    all -> OddsPage.forTerminal(odds.items(), all),
                    () -> Map.of(DiceTables.ODDS, DiceTables.odds(odds.items())),
                    odds.warnings());
        }
        Results results = file.results();
        return new Redrawn(
                results.version(),
                WebPage.of(results),
                all -> Page.of(results),
                () -> CsvTables.of(results),
                results.warnings());
    }
}
