package dev.dicelab.reports;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.lab.results.OddsResults;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.results.ResultsFile;
import dev.dicelab.reports.csv.CsvTables;
import dev.dicelab.reports.csv.DiceTables;
import dev.dicelab.reports.page.OddsPage;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.page.WebPage;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A report drawn from the text of a results file. The page of a run is made this way too, so that it shows nothing
 * that the file does not hold.
 */
public record StoredReport(
        String version,
        String command,
        Page web,
        Function<Boolean, Page> terminal,
        Supplier<Map<String, String>> tables,
        List<String> warnings) {
    public static StoredReport from(Path results) {
        return TextFile.opened(results, in -> from(in, results.toString()), InputException::new);
    }

    /** Errors call the text by the name of its source. */
    public static StoredReport from(InputStream json, String source) {
        try {
            return from(new ResultsFile(json, source));
        } catch (IndexOutOfBoundsException
                | NoSuchElementException
                | IllegalArgumentException
                | ArithmeticException e) {
            throw new InputException(
                    source + ": the parts of these results do not fit together; was the file edited?", e);
        }
    }

    /** The word after "dicelab". */
    String commandName() {
        return command.replaceFirst("(?s)^\\S* ?(\\S*).*", "$1");
    }

    private static StoredReport from(ResultsFile file) {
        if (file.holdsOdds()) {
            OddsResults odds = file.odds();
            return new StoredReport(
                    odds.version(),
                    odds.command(),
                    WebPage.of(odds),
                    all -> OddsPage.forTerminal(odds.items(), all),
                    () -> Map.of(DiceTables.ODDS, DiceTables.odds(odds.items())),
                    odds.warnings());
        }
        Results results = file.results();
        return new StoredReport(
                results.version(),
                results.command(),
                WebPage.of(results),
                all -> Page.of(results),
                () -> CsvTables.of(results),
                results.warnings());
    }
}
