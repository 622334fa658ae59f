package dev.dicelab.reports.html;

import com.samskivert.mustache.Mustache;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Page;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills the templates beside this class. They escape every value, except the SVG that this package makes and its script. */
public final class HtmlReport {
    /** How the file starts. */
    public static final String START = "<!DOCTYPE html>\n<!-- Written by dicelab. -->";

    private static final String NO_FONTS = "The report has no charts, because Java could not load a font. "
            + "Install fontconfig and a font, such as Debian's packages fontconfig and fonts-dejavu-core.";

    private static final String NO_DESKTOP =
            "The report has no charts, because this Java lacks the module java.desktop. "
                    + "Use a whole JDK or JRE to get them.";

    private final List<String> warnings = new ArrayList<>();
    private final String html;
    private int charts;

    public HtmlReport(Page page, String version) {
        List<Map<String, Object>> sections = new ArrayList<>();
        for (Page.Section section : page.sections()) {
            sections.add(Map.of(
                    "id",
                    "part" + (sections.size() + 1),
                    "title",
                    section.title(),
                    "titled",
                    !section.title().isEmpty(),
                    "blocks",
                    blocks(section.blocks())));
        }
        html = Mustache.compiler()
                .defaultValue("")
                .withLoader(name -> new StringReader(template(name)))
                .compile(template("page"))
                .execute(Map.of(
                        "title",
                        page.title(),
                        "version",
                        version,
                        "several",
                        sections.size() > 3,
                        "script",
                        TextFile.resource(HtmlReport.class, "page.js"),
                        "sections",
                        sections));
    }

    public String html() {
        return html;
    }

    /** What went wrong in drawing, though the page could still be made. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    private List<Map<String, Object>> blocks(List<Block> blocks) {
        return blocks.stream().map(this::block).toList();
    }

    /** A template looks outwards for a key that is missing, so each block says what it is not as well. */
    private Map<String, Object> block(Block block) {
        Map<String, Object> view = new HashMap<>();
        Stream.of("paragraph", "grid", "code", "fold", "chart", "heading", "dice", "steps")
                .forEach(kind -> view.put(kind, false));
        if (block instanceof Block.Answer answer) {
            view.put("paragraph", Map.of("class", "answer", "text", answer.text()));
        } else if (block instanceof Block.Note note) {
            view.put("paragraph", Map.of("class", "note", "text", note.text()));
        } else if (block instanceof Block.Warning warning) {
            view.put("paragraph", Map.of("class", "warning", "text", warning.text()));
        } else if (block instanceof Block.Grid grid) {
            view.put("grid", grid(grid));
        } else if (block instanceof Block.Code code) {
            view.put("code", Map.of("caption", code.caption(), "text", code.text()));
        } else if (block instanceof Block.Fold fold) {
            view.put("fold", Map.of("title", fold.title(), "open", fold.open(), "blocks", blocks(fold.blocks())));
        } else if (block instanceof Block.Heading heading) {
            view.put("heading", Map.of("text", heading.text()));
        } else if (block instanceof Block.Dice dice) {
            view.put("dice", DiceViews.sets(dice));
        } else if (block instanceof Block.Steps steps) {
            view.put("steps", DiceViews.steps(steps));
        } else if (block instanceof Block.Chart chart) {
            view.put("chart", Map.of("title", chart.title(), "svg", svg(chart)));
        }
        return view;
    }

    private String svg(Block.Chart chart) {
        if (charts++ == 0) {
            // Without the module, Svg cannot even be loaded.
            if (ModuleLayer.boot().findModule("java.desktop").isEmpty()) {
                warnings.add(NO_DESKTOP);
            } else if (!Svg.hasFonts()) {
                warnings.add(NO_FONTS);
            }
        }
        return warnings.isEmpty()
                ? Svg.draw(Charts.of(chart), Charts.height(chart), "c" + charts)
                : "<p class=\"note\">" + warnings.get(0) + "</p>";
    }

    private static Map<String, Object> grid(Block.Grid grid) {
        Function<Function<Block.Column, String>, List<Map<String, String>>> row = cell -> grid.columns().stream()
                .map(column -> Map.of(
                        "class",
                        column.verdicts()
                                ? cell.apply(column).toLowerCase(Locale.ROOT)
                                : column.words() ? "words" : "number",
                        "text",
                        cell.apply(column)))
                .toList();
        return Map.of(
                "caption", grid.caption(),
                "captioned", !grid.caption().isEmpty(),
                "headings", row.apply(Block.Column::heading),
                "rows",
                        IntStream.range(0, grid.rowCount())
                                .mapToObj(index -> Map.of(
                                        "cells",
                                        row.apply(column -> column.cells().get(index))))
                                .toList());
    }

    private static String template(String name) {
        return TextFile.resource(HtmlReport.class, name + ".html");
    }
}
