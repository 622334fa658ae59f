package dev.dicelab.reports.html;

import com.samskivert.mustache.Mustache;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.reports.page.Page;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Fills the templates beside this class. They escape every value, except the page's own styles and script. */
public final class HtmlReport {
    /** How the file starts. */
    public static final String START = "<!DOCTYPE html>\n<!-- Written by dicelab. -->";

    private final ChartViews charts = new ChartViews();
    private final String html;

    record Document(String title, String version, String styles, String script, List<Part> sections) {}

    record Part(int index, String title, boolean titled, List<Map<String, Object>> blocks) {}

    public HtmlReport(Page page, String version) {
        BlockViews views = new BlockViews(charts);
        List<Part> parts = new ArrayList<>();
        for (Page.Section section : page.sections()) {
            String title = section.title();
            parts.add(new Part(
                    parts.size(),
                    title,
                    !title.isEmpty() && !(parts.isEmpty() && title.equals(page.title())),
                    views.of(section.blocks())));
        }
        html = Mustache.compiler()
                .defaultValue("")
                .emptyStringIsFalse(true)
                .withLoader(name -> new StringReader(resource(name + ".html").stripTrailing()))
                .compile(resource("page.html"))
                .execute(new Document(
                        page.title(), version, resource("page.css") + charts.styles(), resource("page.js"), parts));
    }

    public String html() {
        return html;
    }

    /** What went wrong in drawing, though the page could still be made. */
    public List<String> warnings() {
        return charts.warnings();
    }

    private static String resource(String name) {
        return TextFile.resource(HtmlReport.class, name);
    }
}
