package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.prototypes.combat.state.Ring;

/** One die's written faces, each with the chance that it comes up, and that it comes up or is one nudge away. */
final class FaceOdds {
    final Ring ring;
    final int[] indices;
    final float[] shows;
    final float[] reach;
    int count;

    FaceOdds(Ring ring) {
        this.ring = ring;
        indices = new int[ring.size];
        shows = new float[ring.size];
        reach = new float[ring.size];
    }

    /** For a die that is sure to come to this face, or with {@link Ring#NOWHERE} for any roll to come. */
    void reckon(int sure) {
        count = 0;
        for (int index = 0; index < ring.size; index++) {
            if (!ring.isBlank(index)) {
                indices[count] = index;
                shows[count++] = sure == Ring.NOWHERE ? (float) ring.chance(index) : index == sure ? 1 : 0;
            }
        }
        for (int i = 0; i < count; i++) {
            float before = count > 1 ? shows[(i == 0 ? count : i) - 1] : 0;
            float after = count > 2 ? shows[i + 1 == count ? 0 : i + 1] : 0;
            reach[i] = shows[i] + before + after;
        }
    }

    int face(int written) {
        return ring.face(indices[written]);
    }
}
