package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what is valid in a combat file but probably not meant. */
final class CombatWarnings {
    private CombatWarnings() {}

    static List<String> of(Setup setup) {
        return Stream.of(
                        unmatchedCards(setup),
                        misspeltFaces(setup),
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
        List<String> shown = faces.stream()
                .filter(face -> face != Face.WILD)
                .map(setup.elements()::get)
                .toList();
        return setup.cards().stream()
                .filter(card -> !faces.contains(card.element()))
                .map(card -> "cards." + card.name() + ".element: no face of the element die shows "
                        + Words.quote(setup.elements().get(card.element()))
                        + (faces.contains(Face.WILD) ? ", so only wild matches it" : "")
                        + (shown.isEmpty() ? "" : Words.suggest(setup.elements().get(card.element()), shown)));
    }

    /** Any word on the element die is an element. One that no card has may be there as a miss, unless it looks like a slip. */
    private static Stream<String> misspeltFaces(Setup setup) {
        Set<Integer> used = Set.copyOf(setup.pieces().cardElements());
        List<String> meant = Stream.concat(
                        Stream.of(FaceReader.BLANK, FaceReader.WILD),
                        used.stream().sorted().map(setup.elements()::get))
                .toList();
        return IntStream.range(0, setup.elements().size())
                .filter(element -> !used.contains(element))
                .mapToObj(setup.elements()::get)
                .flatMap(face -> slipFor(face, meant).stream()
                        .map(word -> "dice.element: " + Words.quote(face)
                                + " is taken for an element, but no card has it; did you mean " + Words.quote(word)
                                + "?"));
    }

    /** The first letter must agree, or 'air' would be a slip for 'fire'. */
    private static Optional<String> slipFor(String face, List<String> words) {
        return Words.likely(
                face,
                words.stream()
                        .filter(word -> word.regionMatches(true, 0, face, 0, 1))
                        .toList());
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
