package dev.dicelab.reports;

import dev.dicelab.core.dice.piece.Odds;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.lab.json.JsonInput;
import dev.dicelab.lab.results.OddsResult;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.results.ResultsFile;
import dev.dicelab.reports.dice.DiceTables;
import dev.dicelab.reports.dice.OddsPage;
import dev.dicelab.reports.html.HtmlReport;
import dev.dicelab.reports.kinds.Layouts;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.results.CsvTables;
import dev.dicelab.reports.results.ResultsPage;
import dev.dicelab.reports.results.WebPage;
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
        String source,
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
        return fitting(source, () -> from(new ResultsFile(json, source, Layouts.results()), source));
    }

    HtmlReport html() {
        return fitting(source, () -> new HtmlReport(web, version));
    }

    /** Each field of an edited file may be of its kind, and still be at odds with another. That shows only in use. */
    private static <T> T fitting(String source, Supplier<T> use) {
        try {
            return use.get();
        } catch (IndexOutOfBoundsException
                | NoSuchElementException
                | IllegalArgumentException
                | ArithmeticException e) {
            throw new InputException(source + ": " + JsonInput.MISFIT, e);
        }
    }

    /** The word after "dicelab". */
    String commandName() {
        return command.replaceFirst("(?s)^\\S* ?(\\S*).*", "$1");
    }

    private static StoredReport from(ResultsFile file, String source) {
        if (file.odds().isPresent()) {
            OddsResult stored = file.odds().get();
            List<Odds> odds = stored.odds();
            return new StoredReport(
                    source,
                    file.version(),
                    file.command(),
                    WebPage.of(stored, file.version(), file.command()),
                    all -> fitting(source, () -> OddsPage.forTerminal(odds, all)),
                    () -> fitting(source, () -> Map.of(DiceTables.ODDS, DiceTables.odds(odds))),
                    stored.warnings());
        }
        Results results = file.results();
        return new StoredReport(
                source,
                results.version(),
                results.command(),
                WebPage.of(results),
                all -> ResultsPage.of(results),
                () -> fitting(source, () -> CsvTables.of(results)),
                results.warnings());
    }
}
