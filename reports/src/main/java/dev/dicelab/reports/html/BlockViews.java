package dev.dicelab.reports.html;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Chart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Blocks, as the template {@code block.html} wants them. */
record BlockViews(ChartViews charts) {
    private static final List<String> KINDS =
            List.of("paragraph", "link", "grid", "code", "fold", "chart", "dice", "steps", "panel", "switch", "group");

    record Paragraph(String style, String text) {}

    List<Map<String, Object>> of(List<Block> blocks) {
        return of(blocks, false);
    }

    /** A template looks outwards for a key that is missing, so each block says what it is not as well. */
    private List<Map<String, Object>> of(List<Block> blocks, boolean small) {
        List<Map<String, Object>> views = new ArrayList<>();
        for (Block block : blocks) {
            Map<String, Object> view = new HashMap<>();
            KINDS.forEach(kind -> view.put(kind, false));
            fill(view, block, small);
            views.add(view);
        }
        return views;
    }

    private void fill(Map<String, Object> view, Block block, boolean small) {
        if (block instanceof Block.Answer answer) {
            view.put("paragraph", new Paragraph("answer", answer.text()));
        } else if (block instanceof Block.Note note) {
            view.put("paragraph", new Paragraph("note", note.text()));
        } else if (block instanceof Block.Warning warning) {
            view.put("paragraph", new Paragraph("warning", warning.text()));
        } else if (block instanceof Block.Link) {
            view.put("link", block);
        } else if (block instanceof Block.Code) {
            view.put("code", block);
        } else if (block instanceof Block.Grid grid) {
            view.put("grid", GridView.of(grid));
        } else if (block instanceof Chart chart) {
            view.put("chart", charts.of(chart, small));
        } else if (block instanceof Block.Fold fold) {
            view.put("fold", Map.of("title", fold.title(), "open", fold.open(), "blocks", of(fold.blocks())));
        } else if (block instanceof Block.Dice dice) {
            view.put("dice", Map.of("caption", dice.caption(), "sets", DiceViews.sets(dice.sets())));
        } else if (block instanceof Block.Steps steps) {
            view.put(
                    "steps",
                    Map.of(
                            "caption",
                            steps.caption(),
                            "scenes",
                            DiceViews.scenes(steps.story()),
                            "key",
                            DiceViews.key(steps.story())));
        } else if (block instanceof Block.Panel panel) {
            view.put("panel", Map.of("style", panel.verdict().toLowerCase(Locale.ROOT), "about", panel));
        } else if (block instanceof Block.Switch choice) {
            view.put(
                    "switch",
                    Map.of(
                            "tabs",
                            choice.tabs().stream()
                                    .map(tab -> Map.of("player", tab.player(), "blocks", of(tab.blocks())))
                                    .toList()));
        } else if (block instanceof Block.Group group && !group.blocks().isEmpty()) {
            view.put(
                    "group",
                    Map.of(
                            "style", Setting.word(group.arrangement()),
                            "blocks", of(group.blocks(), group.arrangement() == Block.Arrangement.GALLERY)));
        }
    }
}
