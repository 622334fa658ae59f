package dev.dicelab.reports.page;

import dev.dicelab.core.detail.DieView;
import dev.dicelab.lab.results.Story;
import java.util.List;

/** A part of a page. All text in it is plain, and it is for the one who shows it to escape it. */
public sealed interface Block
        permits Block.Answer,
                Block.Link,
                Block.Note,
                Block.Warning,
                Block.Grid,
                Block.Code,
                Block.Fold,
                Block.Dice,
                Block.Steps,
                Block.Panel,
                Block.Switch,
                Block.Group,
                Chart {
    /** What the results come to, in a sentence. */
    record Answer(String text) implements Block {}

    /** A heading that leads to the section at this position of the page. */
    record Link(String text, int section) implements Block {}

    record Note(String text) implements Block {}

    record Warning(String text) implements Block {}

    /**
     * A table of text, whose first few columns name the rows. It is no Tablesaw table, since loading that class scans the
     * class path and would add a second to every command.
     *
     * @param footnote empty if it has none
     */
    record Grid(String caption, List<Column> columns, int keyColumns, String footnote) implements Block {
        public int rowCount() {
            return columns.get(0).cells().size();
        }
    }

    /**
     * A column of words, or else of numbers. Words that are verdicts may be coloured.
     *
     * @param ranks what to sort the rows by; empty where the text tells
     */
    record Column(String heading, boolean words, boolean verdicts, List<String> cells, List<Double> ranks) {}

    record Code(String caption, String text) implements Block {}

    /** What is shown only on request, or if {@code open} wherever there is room. */
    record Fold(String title, List<Block> blocks, boolean open) implements Block {
        public Fold(String title, List<Block> blocks) {
            this(title, blocks, false);
        }
    }

    /** Sets of dice, to be drawn side by side. */
    record Dice(String caption, List<DiceSet> sets) implements Block {}

    record DiceSet(String label, List<DieView> dice) {}

    /** A game to step through. */
    record Steps(String caption, Story story) implements Block {}

    /** A verdict that needs the reader's attention, with what there is to know of it. */
    record Panel(String verdict, String title, List<Entry> entries) implements Block {}

    /** A command is never broken across lines, so that it can be copied. */
    record Entry(String label, String text, boolean command) {}

    /** The same thing for each of several players, of which a browser shows one at a time. */
    record Switch(List<Tab> tabs) implements Block {
        /** With one player there is nothing to switch, and without blocks nothing to show. */
        public static List<Block> of(List<Tab> tabs) {
            List<Tab> filled =
                    tabs.stream().filter(tab -> !tab.blocks().isEmpty()).toList();
            return filled.size() > 1
                    ? List.of(new Switch(filled))
                    : filled.stream().flatMap(tab -> tab.blocks().stream()).toList();
        }
    }

    record Tab(String player, List<Block> blocks) {}

    /** Blocks that a wide screen arranges. Text has them one after another. */
    record Group(Arrangement arrangement, List<Block> blocks) implements Block {}

    enum Arrangement {
        /** One below another, and kept together. */
        STACK,

        /** Two blocks beside each other. */
        PAIR,

        /** Flowing through columns. */
        COLUMNS,

        /** Small pictures in rows. Text leaves them out, with their notes. */
        GALLERY
    }

    /** Whether it has something that only a browser shows, and nothing else. */
    default boolean isPicture() {
        return this instanceof Chart
                || this instanceof Dice
                || this instanceof Steps
                || (this instanceof Group group
                        && (group.arrangement() == Arrangement.GALLERY
                                || group.blocks().stream().allMatch(Block::isPicture)))
                || (this instanceof Switch choice
                        && choice.tabs().stream()
                                .flatMap(tab -> tab.blocks().stream())
                                .allMatch(Block::isPicture));
    }
}
