package dev.dicelab.prototypes.combat.load;

import dev.dicelab.prototypes.combat.spec.Aim;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the effects and formulas at one place of a file can refer to.
 *
 * @param aim whom effects go to, if an item around them has said so
 */
record Scope(Set<Topic> topics, @Nullable Aim aim) {
    static final Scope SIDES = new Scope(Set.of(Topic.SIDES), null);

    /** An intent cannot read its own damage, but the hero's effects can. */
    static final Scope HERO = SIDES.and(Topic.INCOMING);

    Scope and(Topic... more) {
        return new Scope(Stream.concat(topics.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet()), aim);
    }

    Scope at(@Nullable Aim other) {
        return new Scope(topics, other);
    }
}
