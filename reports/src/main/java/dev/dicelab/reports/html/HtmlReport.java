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

    record Document(String title, String version, boolean several, String script, List<Part> sections) {}

    record Part(String id, String title, boolean titled, List<Map<String, Object>> blocks) {}

    record Table(String caption, boolean captioned, List<Styled> headings, List<List<Styled>> rows) {}

    record Styled(String style, String text) {}

    public HtmlReport(Page page, String version) {
        List<Part> parts = new ArrayList<>();
        for (Page.Section section : page.sections()) {
            String title = section.title();
            parts.add(new Part("part" + (parts.size() + 1), title, !title.isEmpty(), blocks(section.blocks())));
        }
        String script = TextFile.resource(HtmlReport.class, "page.js");
        html = Mustache.compiler()
                .defaultValue("")
                .withLoader(name -> new StringReader(template(name)))
                .compile(template("page"))
                .execute(new Document(page.title(), version, parts.size() > 3, script, parts));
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
            view.put("paragraph", new Styled("answer", answer.text()));
        } else if (block instanceof Block.Note note) {
            view.put("paragraph", new Styled("note", note.text()));
        } else if (block instanceof Block.Warning warning) {
            view.put("paragraph", new Styled("warning", warning.text()));
        } else if (block instanceof Block.Grid grid) {
            view.put("grid", grid(grid));
        } else if (block instanceof Block.Code code) {
            view.put("code", code);
        } else if (block instanceof Block.Fold fold) {
            view.put("fold", Map.of("title", fold.title(), "open", fold.open(), "blocks", blocks(fold.blocks())));
        } else if (block instanceof Block.Heading heading) {
            view.put("heading", heading);
        } else if (block instanceof Block.Dice dice) {
            view.put("dice", Map.of("caption", dice.caption(), "sets", DiceViews.sets(dice.sets())));
        } else if (block instanceof Block.Steps steps) {
            view.put("steps", Map.of("caption", steps.caption(), "scenes", DiceViews.scenes(steps.story())));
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

    private static Table grid(Block.Grid grid) {
        List<List<Styled>> rows = IntStream.range(0, grid.rowCount())
                .mapToObj(index -> row(grid, column -> column.cells().get(index)))
                .toList();
        return new Table(grid.caption(), !grid.caption().isEmpty(), row(grid, Block.Column::heading), rows);
    }

    private static List<Styled> row(Block.Grid grid, Function<Block.Column, String> cell) {
        List<Styled> row = new ArrayList<>();
        for (Block.Column column : grid.columns()) {
            String text = cell.apply(column);
            String style = column.verdicts() ? text.toLowerCase(Locale.ROOT) : column.words() ? "words" : "number";
            row.add(new Styled(style, text));
        }
        return row;
    }

    private static String template(String name) {
        return TextFile.resource(HtmlReport.class, name + ".html");
    }
}
