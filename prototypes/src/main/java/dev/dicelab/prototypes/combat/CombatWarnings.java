package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Stacks;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.spec.Takes;
import dev.dicelab.prototypes.combat.state.Verb;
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

    static List<String> of(Spec spec) {
        return Stream.of(
                        unmatchedCards(spec),
                        misspeltFaces(spec),
                        idleCounters(spec),
                        idlePassives(spec),
                        idleRun(spec),
                        idleBetween(spec),
                        neverDrawn(spec),
                        idlePool(spec),
                        unpayable(spec),
                        spec.notices().stream())
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<String> unmatchedCards(Spec spec) {
        long matchers = CombatDie.bits(spec.dice(), die -> die.role() == CombatDie.Role.MATCHES);
        List<Integer> faces = Stream.concat(
                        spec.dice().stream()
                                .filter(die -> die.role() == CombatDie.Role.MATCHES)
                                .flatMap(die -> die.faces().stream()),
                        spec.inPlay()
                                .effects(Effect.Write.class)
                                .filter(write -> (write.selector().dice() & matchers) != 0)
                                .map(Effect.Write::face))
                .filter(face -> face != Face.BLANK)
                .map(face ->
                        Face.isEtched(face) ? spec.cards().get(Face.card(face)).element() : face)
                .distinct()
                .toList();
        List<String> shown = faces.stream()
                .filter(face -> face != Face.WILD && face >= 0)
                .map(spec.elements()::get)
                .toList();
        return spec.cards().stream()
                .filter(card ->
                        card.element() >= 0 && !card.is(Card.Keyword.INSTANT) && !faces.contains(card.element()))
                .map(card -> "cards." + card.name() + ".element: no face of the element die shows "
                        + Words.quote(spec.elements().get(card.element()))
                        + (faces.contains(Face.WILD) ? ", so only wild matches it" : "")
                        + (shown.isEmpty() ? "" : Words.suggest(spec.elements().get(card.element()), shown)));
    }

    /** Any word on the element die is an element. One that no card has may be there as a miss, unless it looks like a slip. */
    private static Stream<String> misspeltFaces(Spec spec) {
        Set<Integer> used = spec.cards().stream()
                .map(Card::element)
                .filter(element -> element >= 0)
                .collect(Collectors.toSet());
        List<String> meant = Stream.concat(
                        Stream.of("blank", "wild"), used.stream().sorted().map(spec.elements()::get))
                .toList();
        return IntStream.range(0, spec.elements().size())
                .filter(element -> spec.hasSlots() && !used.contains(element))
                .mapToObj(spec.elements()::get)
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

    private static Stream<String> idleCounters(Spec spec) {
        Set<Quantity> raised = Stream.concat(
                        Stream.concat(
                                        spec.inPlay().effects(Effect.Shift.class),
                                        spec.cards().stream()
                                                .flatMap(card -> card.effects().all(Effect.Shift.class)))
                                .filter(shift -> shift.operation() != Effect.Operation.LOSE
                                        || shift.quantity().min() < 0)
                                .map(Effect.Shift::quantity),
                        Stream.concat(
                                        spec.hero().start().stream(),
                                        spec.enemiesInPlay().flatMap(enemy -> enemy.start().stream()))
                                .map(Stacks::quantity))
                .collect(Collectors.toSet());
        return spec.statuses().stream()
                .filter(status -> status.source() == Status.Source.COUNTERS && !raised.contains(status.quantity()))
                .map(counter -> "counters." + counter.quantity().word() + ": no effect gives it, so it is always 0");
    }

    /** A pool's dice are of no use unless something takes them or they have effects. */
    private static Stream<String> idlePool(Spec spec) {
        boolean idle = spec.hasPool()
                && !Verb.inPlay(spec).contains("use")
                && spec.cards().stream().allMatch(card -> card.takes() == null);
        return idle
                ? Stream.of(
                        "dice: no card or equipment takes a die, and no face has effects; for dice that pick cards, give the prototype 'slots'")
                : Stream.empty();
    }

    private static Stream<String> unpayable(Spec spec) {
        boolean fixed =
                spec.dice().size() == spec.ownDice().size() && !spec.inPlay().has(Effect.Write.class);
        return spec.cardsInPlay()
                .filter(card -> {
                    Takes takes = card.takes();
                    return fixed
                            && takes != null
                            && spec.dice().stream()
                                            .filter(die -> die.faces().stream().anyMatch(takes::fits))
                                            .count()
                                    < takes.dice();
                })
                .map(card -> card.path() + ".takes: the dice can never pay this");
    }

    private static Stream<String> idlePassives(Spec spec) {

        return spec.loudPassives().stream()
                .filter(passive -> CombatFeatures.needsVerb(passive, spec)
                        && passive.cue() != Cue.PLAY
                        && !spec.rules().has(passive.cue().word))
                .map(passive -> passive.rule().path() + ": it never fires without rules." + passive.cue().word);
    }

    private static Stream<String> idleBetween(Spec spec) {
        return spec.passives().stream()
                .filter(passive -> passive.cue().isBetween() && !spec.hasMap())
                .map(passive -> passive.rule().path() + ": it fires only in a run that has a map");
    }

    private static Stream<String> neverDrawn(Spec spec) {
        Set<Integer> drawn = Set.copyOf(spec.inPlay().rewards());
        List<String> names = IntStream.range(0, spec.names().goods().size())
                .filter(good -> spec.names().goods().get(good).common() && !drawn.contains(good))
                .mapToObj(spec.run().rewards()::get)
                .filter(reward -> reward.relic() == null
                        ? !spec.inPlay().cards().contains(reward.card())
                        : !spec.inPlay().statuses().contains(reward.relic().status()))
                .map(Reward::name)
                .toList();
        return names.isEmpty()
                ? Stream.empty()
                : Stream.of("run: no room offers, sells or gives " + Words.list(names, "or"));
    }

    private static Stream<String> idleRun(Spec spec) {
        boolean idle = !spec.hasMap()
                && spec.encounters().size() == 1
                && !spec.run().rewards().isEmpty();
        return idle ? Stream.of("run.rewards: they come between fights, and there is only one") : Stream.empty();
    }
}
