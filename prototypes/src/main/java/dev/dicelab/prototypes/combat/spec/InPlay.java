package dev.dicelab.prototypes.combat.spec;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The part of a prototype that a game can bring up. A shared file may hold far more, which then costs nothing.
 *
 * @param cards positions, in the file's order, as are those of the statuses, the enemies and the rewards
 * @param unasked the cards that come onto a die or into a pile without the player's doing
 * @param effects every effect that can fire, those within others too
 */
public record InPlay(
        List<Integer> cards,
        Set<Integer> unasked,
        List<Integer> statuses,
        List<Integer> enemies,
        List<Integer> rewards,
        List<Effect> effects) {

    public <T extends Effect> Stream<T> effects(Class<T> kind) {
        return effects.stream().filter(kind::isInstance).map(kind::cast);
    }

    public boolean has(Class<? extends Effect> kind) {
        return effects.stream().anyMatch(kind::isInstance);
    }
}
