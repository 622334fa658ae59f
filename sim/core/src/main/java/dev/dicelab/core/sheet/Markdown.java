package dev.dicelab.core.sheet;

import dev.dicelab.core.settings.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.LineBreakRendering;
import org.commonmark.renderer.text.TextContentRenderer;

/** Finds the tables and the lists of a Markdown page, without their emphasis. */
public final class Markdown {
    private static final Pattern TABLE_RULE = Pattern.compile("(?m)^(?=.*\\|)(?=.*-)[ |:-]+$");

    private final Node page;
    private final String source;
    private final TextContentRenderer plain = TextContentRenderer.builder()
            .lineBreakRendering(LineBreakRendering.STRIP)
            .build();

    public Markdown(String text, String source) {
        this.source = source;
        page = Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .build()
                .parse(text);
    }

    /** Whether a text has the line of dashes that follows the header of a table. */
    public static boolean hasTable(String text) {
        return TABLE_RULE.matcher(text).find();
    }

    public List<Sheet> tables() {
        return sheets(
                TableBlock.class,
                (table, rows) -> children(table).stream()
                        .flatMap(part -> children(part).stream())
                        .forEach(row ->
                                rows.add(children(row).stream().map(this::text).toList(), origin(row))));
    }

    /** Each has one column. The numbers of a numbered list are no part of its items. */
    public List<Sheet> lists() {
        return sheets(
                ListBlock.class,
                (list, rows) -> children(list).forEach(item -> rows.add(List.of(text(item)), origin(item))));
    }

    /** One for each block of a kind, with the last heading above it for a title. */
    private List<Sheet> sheets(Class<? extends Node> kind, BiConsumer<Node, Rows> reader) {
        List<Sheet> sheets = new ArrayList<>();
        String title = "";
        for (Node block : children(page)) {
            title = block instanceof Heading ? text(block) : title;
            if (kind.isInstance(block)) {
                Rows rows = new Rows();
                reader.accept(block, rows);
                sheets.add(new Sheet(title, source, rows.all()));
            }
        }
        return sheets;
    }

    private String text(Node node) {
        StringBuilder text = new StringBuilder();
        children(node).forEach(child -> plain.render(child, text));
        return text.toString().strip();
    }

    private Origin origin(Node node) {
        return new Origin(
                source,
                node.getSourceSpans().stream()
                        .mapToInt(span -> span.getLineIndex() + 1)
                        .findFirst()
                        .orElse(0));
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
