package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import dev.dicelab.prototypes.combat.spec.aim.Group;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whom an effect goes to: a unit, or each of a group.
 *
 * @param aim {@link Aim#TARGET} for a group
 */
record Recipient(Aim aim, @Nullable Group group) {
    private static final List<Aim> AIMS = List.of(Aim.values());
    private static final List<Group> GROUPS = List.of(Group.values());

    static final Shape<Recipient> SHAPE = Shape.indexIn(Stream.<Enum<?>>concat(AIMS.stream(), GROUPS.stream())
                    .map(Setting::word)
                    .toList())
            .then(index -> index < AIMS.size()
                    ? new Recipient(AIMS.get(index), null)
                    : new Recipient(Aim.TARGET, GROUPS.get(index - AIMS.size())));

    List<Effect> around(List<Effect> effects) {
        return group == null ? effects : List.of(new Effect.Each(group, new Effects(effects)));
    }
}
