package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Words;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what is valid in a combat file but probably not meant. */
final class CombatWarnings {
    private CombatWarnings() {}

    static List<String> of(Setup setup) {
        return Stream.of(
                        unmatchedCards(setup),
                        idleCounters(setup),
                        idlePassives(setup),
                        idleRun(setup),
                        setup.notices().stream())
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<String> unmatchedCards(Setup setup) {
        List<Integer> faces = Stream.concat(
                        setup.dice().element().stream(),
                        setup.effects(Effect.Write.class)
                                .filter(write -> write.selector().die() != Move.NUMBER)
                                .map(Effect.Write::face))
                .filter(face -> face != Face.BLANK)
                .map(face ->
                        Face.isEtched(face) ? setup.cards().get(Face.card(face)).element() : face)
                .distinct()
                .toList();
        if (faces.contains(Face.WILD)) {
            return Stream.empty();
        }
        List<String> shown = faces.stream().map(setup.elements()::get).toList();
        return setup.cards().stream()
                .filter(card -> !faces.contains(card.element()))
                .map(card -> "cards." + card.name() + ".element: no face of the element die shows "
                        + Words.quote(setup.elements().get(card.element()))
                        + Words.suggest(setup.elements().get(card.element()), shown));
    }

    private static Stream<String> idleCounters(Setup setup) {
        Set<Quantity> raised = setup.effects(Effect.Shift.class)
                .filter(shift -> shift.operation() != Effect.Operation.LOSE)
                .map(Effect.Shift::quantity)
                .collect(Collectors.toSet());
        return setup.counters().stream()
                .map(Counter::quantity)
                .filter(counter -> !raised.contains(counter))
                .map(counter -> "counters." + counter.word() + ": no effect gives it, so it is always 0");
    }

    private static Stream<String> idlePassives(Setup setup) {
        Set<String> inForce = setup.rules().inForce().stream().map(Rule::name).collect(Collectors.toSet());
        return setup.passives().stream()
                .filter(passive -> CombatFeatures.needsVerb(passive, setup)
                        && passive.cue() != Cue.PLAY
                        && !inForce.contains(passive.cue().word))
                .map(passive -> passive.rule().path() + ": it never fires without rules." + passive.cue().word);
    }

    private static Stream<String> idleRun(Setup setup) {
        boolean idle = setup.enemies().size() == 1 && !setup.run().rewards().isEmpty();
        return idle ? Stream.of("run.rewards: they come between fights, and there is only one") : Stream.empty();
    }
}
