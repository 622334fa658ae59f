package dev.dicelab.reports.ci;

import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Page;
import dev.dicelab.reports.text.Terminal;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A page as the Markdown of GitHub and GitLab, for a pull request or a job's summary. Charts are left out. */
public final class MarkdownReport {
    /** How the file starts. */
    public static final String START = "<!-- Written by dicelab. -->\n";

    /** Signs that start markup, a formula, an emoji or a link, wherever in a line they stand. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|~&$#!{}]|:(?=\\S)|(?<=www)\\.");

    private MarkdownReport() {}

    public static String of(Page page) {
        return page.sections().stream()
                .map(section -> "## " + text(section.title()) + "\n\n" + blocks(section.blocks()))
                .collect(Collectors.joining("\n", START + "\n", ""));
    }

    private static String blocks(List<Block> blocks) {
        return joined(blocks) + "\n";
    }

    private static String joined(List<Block> blocks) {
        return blocks.stream()
                .filter(block -> !block.isPicture())
                .map(MarkdownReport::block)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    private static String block(Block block) {
        if (block instanceof Block.Answer answer) {
            return "**" + text(answer.text()) + "**";
        }
        if (block instanceof Block.Note note) {
            return paragraph(note.text());
        }
        if (block instanceof Block.Warning warning) {
            return "> Warning: " + text(warning.text());
        }
        if (block instanceof Block.Grid grid) {
            return caption(grid.caption())
                    + table(grid)
                    + (grid.footnote().isEmpty() ? "" : "\n\n" + paragraph(grid.footnote()));
        }
        if (block instanceof Block.Code code) {
            return caption(code.caption()) + fenced(code.text());
        }
        if (block instanceof Block.Link link) {
            return "### " + text(link.text());
        }
        if (block instanceof Block.Panel panel) {
            return "### " + panel.verdict() + ": " + text(panel.title()) + "\n\n"
                    + panel.entries().stream()
                            .map(entry -> "- **" + entry.label() + ":**"
                                    + (entry.command()
                                            ? "\n"
                                                    + fenced(entry.text())
                                                            .indent(2)
                                                            .stripTrailing()
                                            : " " + text(entry.text())))
                            .collect(Collectors.joining("\n"));
        }
        if (block instanceof Block.Group group) {
            return joined(group.blocks());
        }
        if (block instanceof Block.Switch choice) {
            return joined(
                    choice.tabs().stream().flatMap(tab -> tab.blocks().stream()).toList());
        }
        if (block instanceof Block.Fold fold) {
            String title = unmentioned(Terminal.plain(fold.title()))
                    .replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace(">", "&gt;");
            return "<details><summary>" + title + "</summary>\n\n" + blocks(fold.blocks()) + "\n</details>";
        }
        return "";
    }

    private static String fenced(String code) {
        String fence = "```";
        while (code.contains(fence)) {
            fence += "`";
        }
        return fence + "\n" + code.lines().map(Terminal::plain).collect(Collectors.joining("\n")) + "\n" + fence;
    }

    private static String caption(String caption) {
        return caption.isEmpty() ? "" : paragraph(caption) + ":\n\n";
    }

    private static String table(Block.Grid grid) {
        Function<Function<Block.Column, String>, String> row =
                cell -> grid.columns().stream().map(cell).collect(Collectors.joining(" | ", "| ", " |"));
        return Stream.concat(
                        Stream.of(
                                row.apply(column -> text(column.heading())),
                                row.apply(column -> column.words() ? "---" : "--:")),
                        IntStream.range(0, grid.rowCount())
                                .mapToObj(index ->
                                        row.apply(column -> text(column.cells().get(index)))))
                .collect(Collectors.joining("\n"));
    }

    /** At the start of a line, a few more signs would make a list or a rule. */
    private static String paragraph(String plain) {
        return text(plain).replaceFirst("^([-+=/])", "\\\\$1").replaceFirst("^(\\d+)([.)])", "$1\\\\$2");
    }

    private static String text(String plain) {
        return unmentioned(MARKUP.matcher(Terminal.plain(plain).strip()).replaceAll("\\\\$0"));
    }

    /** A backslash does not stop a name after an at sign from notifying someone; a word joiner does. */
    private static String unmentioned(String text) {
        return text.replace("@", "@\u2060");
    }
}
