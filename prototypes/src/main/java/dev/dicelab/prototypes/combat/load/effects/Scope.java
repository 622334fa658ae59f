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
 * @param between whether they fire between the fights of a map
 */
public record Scope(Set<Topic> topics, @Nullable Aim aim, boolean between) {
    public static final Scope SIDES = new Scope(Set.of(Topic.SIDES), null, false);

    public static final Scope BETWEEN = new Scope(SIDES.topics, null, true);

    /** An intent cannot read its own damage, but the hero's effects can. */
    public static final Scope HERO = SIDES.and(Topic.INCOMING);

    public Scope and(Topic... more) {
        return new Scope(
                Stream.concat(topics.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet()), aim, between);
    }

    Scope at(@Nullable Aim other) {
        return new Scope(topics, other, between);
    }
}
