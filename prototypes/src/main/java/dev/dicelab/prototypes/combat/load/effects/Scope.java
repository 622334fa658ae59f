package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.prototypes.combat.spec.aim.Aim;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the effects and formulas at one place of a file can refer to.
 *
 * @param aim whom effects go to, if an item around them has said so
 */
public record Scope(Set<Topic> topics, @Nullable Aim aim) {
    public static final Scope SIDES = new Scope(Set.of(Topic.SIDES), null);

    /** An intent cannot read its own damage, but the hero's effects can. */
    public static final Scope HERO = SIDES.and(Topic.INCOMING);

    public Scope and(Topic... more) {
        return new Scope(Stream.concat(topics.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet()), aim);
    }

    Scope at(@Nullable Aim other) {
        return new Scope(topics, other);
    }
}
