package dev.dicelab.core.learn;

/** One number that can be seen of a position. It never describes an action, nor anything that is hidden. */
public record Sign(String name, Scale scale) {
    public enum Scale {
        /** A flag, a chance, or any number of about 1 whose worth is in proportion to it. */
        PLAIN,
        /** From 0 to 1, where each tenth may have a worth of its own, as with HP. */
        SHARE,
        /** A count of any size, where each doubling may have a worth of its own. */
        COUNT
    }
}
