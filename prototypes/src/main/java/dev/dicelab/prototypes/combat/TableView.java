package dev.dicelab.prototypes.combat;

import dev.dicelab.core.detail.DieView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What lies on the table, in words. It shows nothing that the player cannot see. */
record TableView(Fight fight) {
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(side(fight.hero) + "; energy " + fight.energy);
        lines.add(side(fight.enemy));
        lines.addAll(dice());
        if (fight.journey.offered == 0) {
            lines.add("Slots:   "
                    + IntStream.range(0, fight.slots.length)
                            .mapToObj(slot -> (slot + 1) + " "
                                    + (fight.slots[slot] == Card.NONE ? "empty" : card(fight.slots[slot])))
                            .collect(Collectors.joining("; ")));
            lines.add("Intent:  " + intent());
            if (!fight.rolled) {
                hand().stream()
                        .distinct()
                        .forEach(card -> lines.add("In hand: " + card(card) + ", cost " + fight.cards[card].cost()
                                + (Collections.frequency(hand(), card) > 1
                                        ? ", " + Collections.frequency(hand(), card) + " copies"
                                        : "")));
            }
        }
        return lines;
    }

    /** Both dice, with their faces in columns under their numbers. */
    List<String> dice() {
        int faces = Math.max(fight.number.size(), fight.element.size());
        List<List<String>> rows = List.of(
                IntStream.rangeClosed(1, faces).mapToObj(Integer::toString).toList(),
                marked(Move.NUMBER),
                marked(Move.ELEMENT));
        List<StringBuilder> lines = Stream.of("Face    ", "Number  ", "Element ")
                .map(StringBuilder::new)
                .toList();
        for (int face = 0; face < faces; face++) {
            int start = lines.stream().mapToInt(StringBuilder::length).max().orElseThrow() + (face == 0 ? 1 : 2);
            for (int row = 0; row < rows.size(); row++) {
                if (face < rows.get(row).size()) {
                    lines.get(row)
                            .append(" ".repeat(start - lines.get(row).length()))
                            .append(rows.get(row).get(face));
                }
            }
        }
        List<String> all =
                new ArrayList<>(lines.stream().map(StringBuilder::toString).toList());
        for (int die = Move.NUMBER; die <= Move.ELEMENT; die++) {
            if (isForeseen(die)) {
                all.add("Known:   " + (fight.rolled ? "next turn " : "") + "the " + Move.DICE.get(die)
                        + " die lands on face " + (fight.ring(die).landing + 1));
            }
        }
        return all;
    }

    /** Between fights the next landing has not been drawn. */
    boolean isForeseen(int die) {
        return fight.ring(die).isKnown() && fight.journey.offered == 0;
    }

    private List<String> marked(int die) {
        return IntStream.range(0, fight.ring(die).size())
                .mapToObj(index -> index == fight.ring(die).shown ? ">" + face(die, index) + "<" : face(die, index))
                .toList();
    }

    List<String> faces(int die) {
        return IntStream.range(0, fight.ring(die).size())
                .mapToObj(index -> face(die, index))
                .toList();
    }

    String face(int die, int index) {
        return fight.setup.faceName(die, fight.ring(die).face(index));
    }

    List<Integer> hand() {
        return fight.deck.hand().boxed().toList();
    }

    String name(int card) {
        return card == Card.NONE ? "-" : fight.cards[card].name();
    }

    String card(int card) {
        return name(card) + " (" + fight.setup.elements().get(fight.cards[card].element()) + ": "
                + fight.cards[card].effects().text() + ")";
    }

    String intent() {
        return fight.tactics.shown().text();
    }

    /** HP, and whatever else the side has some of. */
    String side(Fighter side) {
        return (side.side == Herald.HERO ? "Hero:    " : "Enemy:   ") + side.hp + "/" + side.maxHp + " HP"
                + fight.setup.quantities().stream()
                        .filter(quantity ->
                                quantity.isHeld() && quantity.type() != Quantity.Type.HEAL && side.get(quantity) > 0)
                        .map(quantity -> ", " + quantity.word() + " " + side.get(quantity))
                        .collect(Collectors.joining());
    }

    /** What the number die's face would fire, and why. */
    String picked() {
        int numberFace = fight.number.shownFace();
        int card = fight.resolver.picked(numberFace);
        if (card == Card.NONE) {
            return numberFace == Face.BLANK ? "the number die shows a blank" : "slot " + (numberFace + 1) + " is empty";
        }
        return name(card)
                + switch (fight.resolver.halves(card, fight.element.shownFace())) {
                    case 0 -> " does not match, so it does not fire";
                    case Fighter.HALF -> " meets its opposite, for x0.5";
                    case Fighter.DOUBLE -> " matches, for x2";
                    default ->
                        fight.setup.rules().resolution() == Rules.Resolution.BOTH_MATCH
                                ? " matches"
                                : " does not match, so x1";
                };
    }

    /** Both dice, for a report to draw. */
    List<DieView> rings() {
        return List.of(ring(Move.NUMBER), ring(Move.ELEMENT));
    }

    private DieView ring(int die) {
        Ring ring = fight.ring(die);
        return new DieView(
                Move.DICE.get(die),
                IntStream.range(0, ring.size())
                        .mapToObj(index -> drawn(die, index))
                        .toList(),
                ring.shown == Ring.NOWHERE ? DieView.NONE : ring.shown);
    }

    private DieView.Side drawn(int die, int index) {
        int face = fight.ring(die).face(index);
        if (Face.isEtched(face)) {
            return new DieView.Side(name(Face.card(face)), DieView.Look.ETCHED);
        }
        return face == Face.BLANK
                ? new DieView.Side("", DieView.Look.BLANK)
                : new DieView.Side(face(die, index), DieView.Look.BASE);
    }
}
