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

    record Ring(String name, String shape, List<Face> faces) {}

    /** Its place is the row and the column in a grid of three columns, or empty outside a ring. */
    record Face(String place, String text, String style) {}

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

    /** How to read the dice of a game. Empty if it has none. */
    static String key(Story story) {
        List<DieView> dice =
                story.scenes().stream().flatMap(scene -> scene.dice().stream()).toList();
        if (dice.isEmpty()) {
            return "";
        }
        return dice.stream().allMatch(DiceViews::isOneFace)
                ? "The dice are as the step's last throw leaves them. Grey: set aside before that throw."
                : "The dice are as the step leaves them. Thick outline: the face that is up. Orange: changed in this step.";
    }

    private static boolean isOneFace(DieView die) {
        return die.faces().size() == 1;
    }

    private static List<Ring> rings(List<DieView> dice, List<DieView> before) {
        return IntStream.range(0, dice.size())
                .mapToObj(i -> ring(dice.get(i), (i < before.size() ? before : dice).get(i)))
                .toList();
    }

    private static Ring ring(DieView die, DieView before) {
        List<DieView.Side> sides = die.sides();
        List<DieView.Side> earlier = before.sides();
        boolean round = !isOneFace(die) && sides.size() <= MOST_IN_A_RING;
        List<Face> faces = new ArrayList<>();
        for (int i = 0; i < sides.size(); i++) {
            DieView.Side face = sides.get(i);
            boolean changed = i >= earlier.size() || !earlier.get(i).equals(face);
            String marks = isOneFace(die) ? "" : (i == die.shown() ? " up" : "") + (changed ? " new" : "");
            String look = face.look() == DieView.Look.BASE ? "" : Setting.word(face.look());
            faces.add(new Face(round ? place(i, sides.size()) : "", face.text(), (look + marks).strip()));
        }
        return new Ring(die.name(), round ? "ring" : isOneFace(die) ? "thrown" : "row", faces);
    }

    /** Clockwise from the top. A tile of a grid grows with its text, and so never covers another. */
    private static String place(int face, int count) {
        int side = (count - 1) / 2;
        if (face == 0 || 2 * face == count) {
            return (face == 0 ? 1 : Math.max(1, side) + 2) + "/2";
        }
        return face <= side ? (face + 1) + "/3" : (count - face + 1) + "/1";
    }
}
