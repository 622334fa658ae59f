package dev.dicelab.reports.html;

import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.results.Story;
import dev.dicelab.reports.page.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Dice and games, as the templates want them. */
final class DiceViews {
    /** A die with more faces is drawn as a row. */
    private static final int MOST_IN_A_RING = 10;

    private DiceViews() {}

    static Map<String, Object> sets(Block.Dice block) {
        return Map.of(
                "caption",
                block.caption(),
                "sets",
                block.sets().stream()
                        .map(set -> Map.of("label", set.label(), "rings", rings(set.dice(), set.dice())))
                        .toList());
    }

    static Map<String, Object> steps(Block.Steps block) {
        List<Map<String, Object>> scenes = new ArrayList<>();
        List<DieView> before = block.story().start();
        for (Story.Scene scene : block.story().scenes()) {
            scenes.add(Map.of("text", scene.text(), "rings", rings(scene.dice(), before)));
            before = scene.dice();
        }
        return Map.of("caption", block.caption(), "scenes", scenes);
    }

    private static List<Map<String, Object>> rings(List<DieView> dice, List<DieView> before) {
        return IntStream.range(0, dice.size())
                .mapToObj(i -> ring(dice.get(i), (i < before.size() ? before : dice).get(i)))
                .toList();
    }

    private static Map<String, Object> ring(DieView die, DieView before) {
        int count = die.faces().size();
        List<Map<String, Object>> faces = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            DieView.Side face = die.sides().get(i);
            boolean changed =
                    i >= before.faces().size() || !before.sides().get(i).equals(face);
            faces.add(Map.of(
                    "at",
                    i,
                    "text",
                    face.text(),
                    "class",
                    Setting.word(face.look()) + (i == die.shown() ? " up" : "") + (changed ? " new" : "")));
        }
        return Map.of(
                "name",
                die.name(),
                "count",
                count,
                "shape",
                count > MOST_IN_A_RING ? "row" : count > 6 ? "ring large" : "ring",
                "faces",
                faces);
    }
}
