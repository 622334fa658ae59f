package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.Traced;
import dev.dicelab.core.settings.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the cards and passives of a stretch of a replay, from the events as {@link FightNarrator} tells them. */
final class LoopParts {
    private LoopParts() {}

    /** A card counts if it is drawn, played or fired there, or has given the counter that one of the passives needs. */
    static Traced.Parts of(Setup setup, List<Told> stretch, List<Told> before) {
        List<String> passives = values(stretch, "passive", "passive").toList();
        Set<String> counters = setup.passives().stream()
                .filter(passive -> passives.contains(passive.rule().name()))
                .flatMap(passive -> Stream.ofNullable(passive.counter()))
                .map(Quantity::word)
                .collect(Collectors.toSet());
        Set<String> named = Stream.concat(values(stretch, "fire", "card"), values(stretch, "draw", "card"))
                .collect(Collectors.toSet());
        List<String> choices = values(stretch, "choice", "action").toList();
        Set<String> firedBefore = values(before, "fire", "card").collect(Collectors.toSet());
        List<String> cards = setup.cards().stream()
                .filter(card -> named.contains(card.name())
                        || choices.stream().anyMatch(choice -> places(choice, card))
                        || (firedBefore.contains(card.name()) && gives(card, counters)))
                .map(Card::name)
                .toList();
        return new Traced.Parts(cards, passives);
    }

    private static boolean places(String choice, Card card) {
        return choice.startsWith("play " + card.name() + " in ") || choice.startsWith("etch " + card.name() + " on ");
    }

    private static boolean gives(Card card, Set<String> counters) {
        return card.effects()
                .all(Effect.Shift.class)
                .anyMatch(shift -> shift.operation() != Effect.Operation.LOSE
                        && counters.contains(shift.quantity().word()));
    }

    private static Stream<String> values(List<Told> events, String event, String field) {
        return events.stream()
                .filter(told -> told.event().equals(event))
                .flatMap(told -> told.fields().get(field) instanceof Node.Scalar value
                        ? Stream.of(value.text())
                        : Stream.empty())
                .distinct();
    }
}
