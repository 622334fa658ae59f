package dev.dicelab.prototypes.combat;

import dev.dicelab.core.probe.Stocked;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of a prototype's cards and verbs a game can bring up. */
final class Stock {
    private Stock() {}

    /** Positions of cards: those in the deck, among the rewards, or put on a die. */
    static List<Integer> cards(Setup setup) {
        Set<Integer> others = new HashSet<>(placed(setup));
        setup.run().rewards().stream()
                .filter(reward -> reward.weight() > 0)
                .forEach(reward -> others.add(reward.card()));
        return IntStream.range(0, setup.cards().size())
                .filter(card -> setup.cards().get(card).copies() > 0 || others.contains(card))
                .boxed()
                .toList();
    }

    /** Those that come onto a face without being etched. */
    static Set<Integer> placed(Setup setup) {
        return Stream.of(
                        setup.dice().number(),
                        setup.dice().element(),
                        setup.effects(Effect.Write.class)
                                .map(Effect.Write::face)
                                .toList())
                .flatMap(List::stream)
                .filter(Face::isEtched)
                .map(Face::card)
                .collect(Collectors.toSet());
    }

    static List<String> verbs(Setup setup) {
        Set<String> verbs = new HashSet<>(List.of("play", "roll", "resolve"));
        setup.rules().inForce().forEach(rule -> verbs.add(rule.name()));
        if (!setup.run().rewards().isEmpty() && setup.enemies().size() > 1) {
            verbs.addAll(List.of("pick", "skip"));
        }
        return Move.VERBS.stream().filter(verbs::contains).toList();
    }

    static List<Stocked.Reward> rewards(Setup setup) {
        Set<Integer> placed = placed(setup);
        Map<Integer, Long> offers = setup.run().rewards().stream()
                .filter(reward -> reward.weight() > 0)
                .collect(Collectors.groupingBy(RunPlan.Reward::card, Collectors.counting()));
        return setup.run().rewards().stream()
                .map(reward -> {
                    if (reward.card() == Card.NONE) {
                        return new Stocked.Reward(reward.name(), "", false);
                    }
                    Card card = setup.cards().get(reward.card());
                    boolean alone = reward.weight() > 0 && offers.getOrDefault(reward.card(), 0L) == 1;
                    return new Stocked.Reward(
                            reward.name(), card.name(), alone && card.copies() == 0 && !placed.contains(reward.card()));
                })
                .toList();
    }
}
