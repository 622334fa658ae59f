package dev.dicelab.core.detail;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A die as plain data, for a report to draw as a ring. Where only the face that is up matters, it has that one alone.
 *
 * @param faces in the order in which they lie round it
 * @param shown the position of the face that is up, or {@link #NONE}
 */
public record DieView(String name, List<String> faces, List<Look> looks, int shown) {
    public static final int NONE = -1;

    public enum Look {
        BLANK,
        BASE,
        ETCHED,

        /** A die that was set aside before the latest throw. */
        HELD
    }

    public record Side(String text, Look look) {}

    public DieView {
        if (faces.size() != looks.size()) {
            throw new IllegalArgumentException("each face has one look");
        }
    }

    public DieView(String name, List<Side> sides, int shown) {
        this(
                name,
                sides.stream().map(Side::text).toList(),
                sides.stream().map(Side::look).toList(),
                shown);
    }

    public List<Side> sides() {
        return IntStream.range(0, faces.size())
                .mapToObj(i -> new Side(faces.get(i), looks.get(i)))
                .toList();
    }

    /** The same die with no face up. */
    public DieView atRest() {
        return new DieView(name, faces, looks, NONE);
    }
}
