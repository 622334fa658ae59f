package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Dice;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The dice of a pool: what those on the table show, which are in the air, and which faces each kind has. */
final class PoolSigns {
    private static final float DIE = 0.5f;

    private final Dice dice;
    private final Printed printed;
    private final boolean liveFaces;

    /** Every face that a die can have, in ascending order. */
    private final int[] faces;

    /** By die, where the signs of its kind begin: in the air, then showing each face, then having each. */
    private final int[] kinds;

    private final int pips;
    private final int live;
    private final int shown;

    PoolSigns(Fight fight, SignList list) {
        Spec spec = fight.spec;
        dice = fight.board.dice;
        printed = new Printed(fight);
        liveFaces = spec.hasLiveFaces();
        faces = Stream.concat(
                        spec.dice().stream().flatMap(die -> die.faces().stream()),
                        liveFaces ? spec.inPlay().cards().stream().map(Face::etched) : Stream.empty())
                .mapToInt(face -> face)
                .distinct()
                .sorted()
                .toArray();
        Map<String, Integer> byKind = new HashMap<>();
        kinds = spec.dice().stream()
                .mapToInt(die -> byKind.computeIfAbsent(die.kind(), kind -> {
                    int at = list.plain(kind + ".rolling");
                    list.several(faces.length, i -> kind + ".shows." + spec.faceName(0, faces[i]));
                    list.several(liveFaces ? faces.length : 0, i -> kind + ".has." + spec.faceName(0, faces[i]));
                    return at;
                }))
                .toArray();

        pips = list.count("pool.pips");
        live = list.count("pool.dice");
        shown = printed.signs("shown", list);
    }

    void write(float[] signs, boolean midTurn) {
        for (long left = midTurn ? dice.live() : 0; left != 0; left = Bits.rest(left)) {
            Ring ring = dice.rings[Bits.lowest(left)];
            if (Bits.has(dice.lifted(), ring.die)) {
                signs[kinds[ring.die]] += DIE;
                for (int index = 0; index < ring.size; index++) {
                    show(signs, ring, ring.face(index), (float) ring.chanceAsItIs(index));
                }
            } else {
                show(signs, ring, ring.shows(), 1);
            }
        }
        for (int die = 0; liveFaces && die < dice.own; die++) {
            for (int index = 0; index < dice.rings[die].size; index++) {
                add(signs, kinds[die] + 1 + faces.length, dice.rings[die].face(index), 1);
            }
        }
    }

    /** A die in the air counts as each of its faces by its chance, so that to keep and to reroll are weighed alike. */
    private void show(float[] signs, Ring ring, int face, float chance) {
        add(signs, kinds[ring.die] + 1, face, chance);
        signs[pips] += chance * Face.pips(face);
        signs[live] += chance;
        if (Face.isEtched(face)) {
            printed.add(signs, shown, Face.card(face), chance);
        }
    }

    private void add(float[] signs, int at, int face, float chance) {
        int i = Arrays.binarySearch(faces, face);
        if (i >= 0) {
            signs[at + i] += DIE * chance;
        }
    }
}
