package dev.dicelab.prototypes.combat.explain;

import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Cause;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sources of damage that are no card, as the rows of a table. */
final class OtherDamage {
    /** From {@link Cause#DOUBLES} down. */
    private static final List<String> CAUSES = List.of("doubles", "its own intents", "its own phases", "rewards");

    /** By row, those that this prototype can have. */
    final int[] causes;

    private final Spec spec;

    OtherDamage(Spec spec) {
        this.spec = spec;
        causes = Stream.of(
                        spec.passives().stream()
                                .filter(Passive::quiet)
                                .sorted(Comparator.comparing(Passive::cue))
                                .mapToInt(Cause::of),
                        IntStream.of(Cause.DOUBLES, Cause.INTENT, Cause.PHASE, Cause.REWARD),
                        spec.loudPassives().stream().mapToInt(Cause::of))
                .flatMapToInt(Function.identity())
                .filter(this::canHurtAnEnemy)
                .toArray();
    }

    /** A fight with slots always lists Venom, Thorns and doubles, so that its variants have the same rows. */
    private boolean canHurtAnEnemy(int cause) {
        return switch (cause) {
            case Cause.DOUBLES -> spec.hasSlots();
            case Cause.INTENT -> hurt(spec.enemiesInPlay().flatMap(Enemy::intentEffects), true);
            case Cause.PHASE -> hurt(spec.enemiesInPlay().flatMap(Enemy::phaseEffects), true);
            case Cause.REWARD -> hurt(spec.run().rewards().stream().map(Reward::effects), false);
            default -> {
                Passive passive = Cause.passive(cause, spec);
                boolean listed = spec.hasSlots() || spec.isInPlay(passive);
                yield listed
                        && Stream.of(false, true)
                                .anyMatch(enemy ->
                                        passive.canBelongTo(enemy) && hurt(Stream.of(passive.effects()), enemy));
            }
        };
    }

    private static boolean hurt(Stream<Effects> lists, boolean ownedByEnemy) {
        return lists.flatMap(effects -> effects.all(Effect.Shift.class))
                .anyMatch(shift -> shift.hurtsAnEnemy(ownedByEnemy));
    }

    String name(int row) {
        if (!Cause.isPassive(causes[row])) {
            return CAUSES.get(Cause.DOUBLES - causes[row]);
        }
        Passive passive = Cause.passive(causes[row], spec);
        return passive.quiet() ? passive.rule().name() : passive.rule().path();
    }
}
