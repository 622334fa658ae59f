package dev.dicelab.core.detail;

import java.util.List;

/**
 * A die as plain data, for a report to draw as a ring.
 *
 * @param faces in the order in which they lie round it
 * @param shown the position of the face that is up, or {@link #NONE}
 */
public record DieView(String name, List<Side> faces, int shown) {
    public static final int NONE = -1;

    public enum Look {
        BLANK,
        BASE,
        ETCHED
    }

    public record Side(String text, Look look) {}

    /** The same die with no face up. */
    public DieView atRest() {
        return new DieView(name, faces, NONE);
    }
}
