package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.state.Ring;

/** One die's written faces, each with the chance that it comes up, and that it comes up or is one nudge away. */
final class FaceOdds {
    final Ring ring;
    final int[] indices;
    final int[] faces;
    final float[] shows;
    final float[] reach;
    int count;

    /** Whether the chances depend only on which faces are written. */
    private final boolean plain;

    private long reckoned;

    FaceOdds(Ring ring, Rules rules) {
        this.ring = ring;
        indices = new int[ring.size];
        faces = new int[ring.size];
        shows = new float[ring.size];
        reach = new float[ring.size];
        plain = ring.size <= Ring.MAX_BITS && !rules.styles().containsValue(Rules.Style.ANCHOR);
    }

    /** For any roll to come. */
    void reckon() {
        if (!plain || reckoned != ring.writtenBits()) {
            reckoned = ring.writtenBits();
            count = 0;
            for (int index = 0; index < ring.size; index++) {
                if (!ring.isBlank(index)) {
                    indices[count] = index;
                    shows[count++] = (float) ring.chance(index);
                }
            }
            spread();
        }
        for (int i = 0; i < count; i++) {
            faces[i] = ring.face(indices[i]);
        }
    }

    /** After that, for a die that is sure to come to this face. */
    void fix(int index) {
        reckoned = 0;
        for (int i = 0; i < count; i++) {
            shows[i] = indices[i] == index ? 1 : 0;
        }
        spread();
    }

    private void spread() {
        for (int i = 0; i < count; i++) {
            float before = count > 1 ? shows[(i == 0 ? count : i) - 1] : 0;
            float after = count > 2 ? shows[i + 1 == count ? 0 : i + 1] : 0;
            reach[i] = shows[i] + before + after;
        }
    }
}
