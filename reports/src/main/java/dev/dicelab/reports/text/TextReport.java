package dev.dicelab.reports.text;

import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a page within 100 columns. Charts are left to the HTML report, and warnings to standard error. */
public final class TextReport {
    private final List<String> lines = new ArrayList<>();
    private final boolean unfold;

    private final boolean colour;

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
    }

    private void blocks(List<Block> blocks) {
        Block previous = null;
        for (Block block : blocks) {
            if (block instanceof Block.Answer answer) {
                if (!(previous instanceof Block.Answer)) {
                    gap();
                }
                List<String> wrapped = Terminal.wrap(answer.text(), Terminal.WIDTH - 2);
                IntStream.range(0, wrapped.size()).forEach(i -> lines.add((i == 0 ? "* " : "  ") + wrapped.get(i)));
            } else if (block instanceof Block.Note note) {
                if (previous != null) {
                    gap();
                }
                lines.addAll(Terminal.wrap(note.text(), Terminal.WIDTH));
            } else if (block instanceof Block.Grid grid) {
                caption(grid.caption());
                lines.addAll(new TextTable(grid, colour).lines());
            } else if (block instanceof Block.Code code) {
                caption(code.caption());
                gap();
                code.text().lines().map(Terminal::plain).forEach(lines::add);
            } else if (block instanceof Block.Fold fold && unfold) {
                heading(fold.title(), "-");
                blocks(fold.blocks());
            }
            previous = block;
        }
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
