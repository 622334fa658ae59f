package dev.dicelab.reports.text;

import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a page within 100 columns. Charts are left to the HTML report, and warnings to standard error. */
public final class TextReport {
    private final List<String> lines = new ArrayList<>();
    private final boolean unfold;

    private final boolean colour;

    /** Null under a heading. */
    private @Nullable Block previous;

    private TextReport(boolean unfold, boolean colour) {
        this.colour = colour;
        this.unfold = unfold;
    }

    /** With {@code unfold}, what the page shows only on request is written too. */
    public static String of(Page page, boolean unfold) {
        return of(page, unfold, false);
    }

    /** With {@code colour}, headings are bold and verdicts coloured. */
    public static String of(Page page, boolean unfold, boolean colour) {
        TextReport report = new TextReport(unfold, colour);
        for (Page.Section section : page.sections()) {
            report.heading(section.title(), "=");
            report.blocks(section.blocks());
        }
        return String.join("\n", report.lines) + "\n";
    }

    private void heading(String title, String rule) {
        gap();
        List<String> wrapped = Terminal.wrap(title, Terminal.WIDTH);
        wrapped.forEach(line -> lines.add(colour ? Terminal.bold(line) : line));
        lines.add(rule.repeat(Terminal.width(wrapped.get(0))));
        previous = null;
    }

    private void blocks(List<Block> blocks) {
        for (Block block : blocks) {
            if (!block.isPicture()) {
                block(block);
            }
        }
    }

    private void block(Block block) {
        if (block instanceof Block.Answer answer) {
            paragraph(previous instanceof Block.Answer || previous instanceof Block.Link);
            hanging("* ", answer.text());
        } else if (block instanceof Block.Note note) {
            paragraph(false);
            hanging("", note.text());
        } else if (block instanceof Block.Link link) {
            paragraph(false);
            Terminal.wrap(link.text(), Terminal.WIDTH).forEach(line -> lines.add(colour ? Terminal.bold(line) : line));
        } else if (block instanceof Block.Grid grid) {
            caption(grid.caption());
            lines.addAll(new TextTable(grid, colour).lines());
            if (!grid.footnote().isEmpty()) {
                gap();
                hanging("", grid.footnote());
            }
        } else if (block instanceof Block.Code code) {
            caption(code.caption());
            gap();
            code.text().lines().map(Terminal::plain).forEach(lines::add);
        } else if (block instanceof Block.Panel panel) {
            panel(panel);
        } else if (block instanceof Block.Group group) {
            blocks(group.blocks());
            return;
        } else if (block instanceof Block.Switch choice) {
            choice.tabs().forEach(tab -> blocks(tab.blocks()));
            return;
        } else if (block instanceof Block.Fold fold && unfold) {
            heading(fold.title(), "-");
            blocks(fold.blocks());
        } else {
            return;
        }
        previous = block;
    }

    private void panel(Block.Panel panel) {
        paragraph(false);
        int start = lines.size();
        hanging(panel.verdict() + "  ", panel.title());
        if (colour) {
            lines.set(
                    start,
                    Terminal.verdict(panel.verdict())
                            + lines.get(start).substring(panel.verdict().length()));
        }
        for (Block.Entry entry : panel.entries()) {
            String label = String.format(Locale.ROOT, "  %-9s", entry.label());
            if (entry.command()) {
                lines.add(label + Terminal.plain(entry.text()));
            } else {
                hanging(label, entry.text());
            }
        }
    }

    /** The first thing under a heading needs no gap either. */
    private void paragraph(boolean joined) {
        if (!joined && previous != null) {
            gap();
        }
    }

    /** Wraps text to the right of its label. */
    private void hanging(String label, String text) {
        List<String> wrapped = Terminal.wrap(text, Terminal.WIDTH - label.length());
        IntStream.range(0, wrapped.size())
                .forEach(i -> lines.add((i == 0 ? label : " ".repeat(label.length())) + wrapped.get(i)));
    }

    private void caption(String text) {
        gap();
        if (!text.isEmpty()) {
            lines.addAll(Terminal.wrap(text + ":", Terminal.WIDTH));
        }
    }

    private void gap() {
        if (!lines.isEmpty()) {
            lines.add("");
        }
    }
}
