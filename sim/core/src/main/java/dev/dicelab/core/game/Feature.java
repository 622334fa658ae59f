package dev.dicelab.core.game;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A part of a prototype whose worth depends on the player. When two cells differ in it and the policy ignores it, the
 * comparison says little, and the lab warns.
 *
 * @param path the key that sets it
 * @param name what its designer calls it
 * @param use what a policy must do for it to count, to follow "never", such as "uses nudge" or "plays it"
 * @param usedBy whether an action is such a use; null if it needs none
 * @param sights what a script must look at to take it into account
 */
public record Feature(
        String path, String name, String use, @Nullable IntPredicate usedBy, List<Sight> sights) {
    /** A variable, and what a designer would call the thing that it tells of, such as "the known face". */
    public record Sight(String variable, String words) {}
}
