package dev.dicelab.reports.html;

import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.results.Story;
import dev.dicelab.reports.page.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Dice and games, as the templates want them. */
final class DiceViews {
    /** A die with more faces is drawn as a row. */
    private static final int MOST_IN_A_RING = 10;

    record Row(String text, List<Ring> rings) {}

    record Ring(String name, int count, String shape, List<Face> faces) {}

    record Face(int at, String text, String style) {}

    private DiceViews() {}

    static List<Row> sets(List<Block.DiceSet> sets) {
        return sets.stream()
                .map(set -> new Row(set.label(), rings(set.dice(), set.dice())))
                .toList();
    }

    static List<Row> scenes(Story story) {
        List<Row> scenes = new ArrayList<>();
        List<DieView> before = story.start();
        for (Story.Scene scene : story.scenes()) {
            scenes.add(new Row(scene.text(), rings(scene.dice(), before)));
            before = scene.dice();
        }
        return scenes;
    }

    private static List<Ring> rings(List<DieView> dice, List<DieView> before) {
        return IntStream.range(0, dice.size())
                .mapToObj(i -> ring(dice.get(i), (i < before.size() ? before : dice).get(i)))
                .toList();
    }

    private static Ring ring(DieView die, DieView before) {
        List<DieView.Side> sides = die.sides();
        List<DieView.Side> earlier = before.sides();
        int count = sides.size();
        List<Face> faces = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            DieView.Side face = sides.get(i);
            boolean changed = i >= earlier.size() || !earlier.get(i).equals(face);
            String style = Setting.word(face.look()) + (i == die.shown() ? " up" : "") + (changed ? " new" : "");
            faces.add(new Face(i, face.text(), style));
        }
        return new Ring(die.name(), count, count > MOST_IN_A_RING ? "row" : count > 6 ? "ring large" : "ring", faces);
    }
}
