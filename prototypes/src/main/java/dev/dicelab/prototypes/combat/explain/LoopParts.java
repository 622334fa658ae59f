package dev.dicelab.prototypes.combat.explain;

import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.Traced;
import dev.dicelab.core.settings.Node;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the cards and passives of a stretch of a replay, from the events as {@link FightNarrator} tells them. */
public final class LoopParts {
    private LoopParts() {}

    /** A card counts if it is drawn, played or fired there, or has given the status that one of the passives needs. */
    public static Traced.Parts of(Spec spec, List<Told> stretch, List<Told> before) {
        List<String> passives = values(stretch, "passive", "passive").toList();
        Set<String> counters = spec.passives().stream()
                .filter(passive -> passives.contains(passive.rule().name()))
                .flatMap(passive ->
                        passive.holder() instanceof Passive.OfStatus of ? Stream.of(of.status()) : Stream.empty())
                .map(Quantity::word)
                .collect(Collectors.toSet());
        Set<String> named = Stream.concat(values(stretch, "fire", "card"), values(stretch, "draw", "card"))
                .collect(Collectors.toSet());
        List<String> choices = values(stretch, "choice", "action").toList();
        Set<String> firedBefore = values(before, "fire", "card").collect(Collectors.toSet());
        List<String> cards = spec.cards().stream()
                .filter(card -> named.contains(card.name())
                        || choices.stream().anyMatch(choice -> places(choice, card))
                        || (firedBefore.contains(card.name()) && gives(card, counters)))
                .map(Card::name)
                .toList();
        return new Traced.Parts(cards, passives);
    }

    private static boolean places(String choice, Card card) {
        return (choice + " in ").startsWith("play " + card.name() + " in ")
                || choice.startsWith("play " + card.name() + " with ")
                || choice.startsWith("etch " + card.name() + " on ");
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
                .flatMap(told -> Stream.ofNullable(told.fields().get(field)))
                .map(Node::text)
                .distinct();
    }
}
