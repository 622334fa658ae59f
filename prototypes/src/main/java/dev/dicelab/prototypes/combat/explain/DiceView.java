package dev.dicelab.prototypes.combat.explain;

import dev.dicelab.core.detail.DieView;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The dice, in words and for a report to draw. */
public record DiceView(Board board) {
    private List<Ring> own() {
        return List.of(board.dice.rings).subList(0, board.dice.own);
    }

    public String name(int die) {
        return board.spec.dice().get(die).name();
    }

    /** "the number die" */
    String called(int die) {
        return board.spec.hasSlots() ? "the " + name(die) + " die" : name(die);
    }

    /** Their faces in columns under their numbers, if those matter, and the landings that are known. */
    List<String> lines() {
        List<String> all = new ArrayList<>(board.spec.hasLiveFaces() ? columns() : List.of());
        for (Ring ring : own()) {
            // Between fights the next landing has not been drawn.
            if (ring.isKnown() && !board.isBetween()) {
                boolean rolled = board.spec.hasPool() || board.turn.stage() >= Turn.ADJUST;
                all.add("Known:   " + (rolled && ring.shown() != Ring.NOWHERE ? "next turn " : "") + called(ring.die)
                        + " lands on face " + (ring.landing() + 1));
            }
        }
        return all;
    }

    private List<String> columns() {
        int faces = own().stream().mapToInt(ring -> ring.size).max().orElse(0);
        List<List<String>> rows = new ArrayList<>(List.of(
                IntStream.rangeClosed(1, faces).mapToObj(Integer::toString).toList()));
        List<StringBuilder> lines = new ArrayList<>(List.of(new StringBuilder("Face    ")));
        for (Ring ring : own()) {
            rows.add(IntStream.range(0, ring.size)
                    .mapToObj(
                            index -> index == ring.shown() ? ">" + face(ring.die, index) + "<" : face(ring.die, index))
                    .toList());
            lines.add(new StringBuilder(name(ring.die).substring(0, 1).toUpperCase(Locale.ROOT)
                    + name(ring.die).substring(1) + " "));
        }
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
        return lines.stream().map(StringBuilder::toString).toList();
    }

    /** What the dice that are still to be spent show. */
    String pool() {
        List<String> live = Stream.of(board.dice.rings)
                .filter(ring -> Bits.has(board.dice.live(), ring.die))
                .map(ring -> name(ring.die) + " " + shows(ring.die)
                        + (Bits.has(board.dice.lifted(), ring.die) ? " (picked up)" : ""))
                .toList();
        return live.isEmpty() ? "empty" : String.join(", ", live);
    }

    public List<String> faces(int die) {
        return IntStream.range(0, board.dice.rings[die].size)
                .mapToObj(index -> face(die, index))
                .toList();
    }

    public String face(int die, int index) {
        return board.spec.faceName(die, board.dice.rings[die].face(index));
    }

    public String shows(int die) {
        return board.spec.faceName(die, board.dice.rings[die].shows());
    }

    String landing(int die, int shown, int landed) {
        Ring ring = board.dice.rings[die];
        String face = "face " + (shown + 1) + ": "
                + (ring.role == CombatDie.Role.PICKS && Face.isBase(ring.face(shown)) ? "slot " : "")
                + face(die, shown);
        if (landed == Ring.NOWHERE) {
            return called(die) + " turns to " + face;
        }
        String onward = board.spec.blanks() == CombatDie.Blanks.RELAND ? ", then on " : " and goes to ";
        return called(die) + " lands on " + (landed == shown ? "" : "blank " + (landed + 1) + onward) + face;
    }

    public List<DieView> drawn() {
        return own().stream()
                .map(ring -> new DieView(
                        name(ring.die),
                        IntStream.range(0, ring.size)
                                .mapToObj(index -> drawn(ring, index))
                                .toList(),
                        ring.shown() == Ring.NOWHERE ? DieView.NONE : ring.shown()))
                .toList();
    }

    private DieView.Side drawn(Ring ring, int index) {
        int face = ring.face(index);
        if (Face.isEtched(face)) {
            return new DieView.Side(board.spec.cards().get(Face.card(face)).name(), DieView.Look.ETCHED);
        }
        return face == Face.BLANK
                ? new DieView.Side("", DieView.Look.BLANK)
                : new DieView.Side(face(ring.die, index), DieView.Look.BASE);
    }
}
