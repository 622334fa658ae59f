package dev.dicelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dicelab.core.dice.piece.Odds;
import dev.dicelab.core.dice.piece.Rollable;
import dev.dicelab.core.dice.piece.Rollables;
import dev.dicelab.lab.charter.WinBands;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.Envelope;
import dev.dicelab.lab.results.OddsResult;
import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.html.HtmlReport;
import dev.dicelab.reports.results.ResultsPage;
import dev.dicelab.reports.text.TextReport;
import dev.dicelab.testing.Studies;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What the reports make of an experiment, which is given as to {@link Studies}. */
public final class Reports {
    private Reports() {}

    /** The terminal's text, without what is shown only on request. */
    public static String text(String keys) {
        return text(Studies.play(keys), false);
    }

    public static String text(Results results, boolean unfold) {
        return TextReport.of(ResultsPage.of(results), unfold);
    }

    /** The sentences that a page opens with. */
    public static String answers(Results results) {
        return page(results)
                .select("section")
                .first()
                .select(".pair .answer, .columns .answer")
                .text();
    }

    public static String answers(String keys) {
        return answers(Studies.play(keys));
    }

    /** With the combat charter's band of 50% to 70%. */
    public static Results againstTheBand(String keys) {
        return Studies.play(keys).askedBy("", WinBands.read(Studies.factory(), Studies.named("combat")));
    }

    /** A column of the first table that has this heading. */
    public static List<String> column(Document page, String heading) {
        Element head = page.select("th").stream()
                .filter(each -> each.text().equals(heading))
                .findFirst()
                .orElseThrow();
        return head.closest("table").select("tbody tr").stream()
                .map(row -> row.child(head.elementSiblingIndex()).text())
                .toList();
    }

    public static Document page(String keys) {
        return page(Studies.play(keys));
    }

    public static Document page(Results results) {
        return Jsoup.parse(html(stored(Json.text(results.envelope()))));
    }

    public static StoredReport stored(String json) {
        return StoredReport.from(new ByteArrayInputStream(json.getBytes(UTF_8)), "results.json");
    }

    public static String html(StoredReport report) {
        return new HtmlReport(report.web(), report.version()).html();
    }

    /** The results of the odds of dice or files, as JSON. */
    public static String odds(String... inputs) {
        List<Rollable> things = Rollables.read(List.of(inputs), InputStream.nullInputStream(), null);
        List<Odds> odds = things.stream().map(Rollable::odds).toList();
        return Json.text(Envelope.of(OddsResult.sampling(things, odds, List.of()), "dicelab odds"));
    }
}
