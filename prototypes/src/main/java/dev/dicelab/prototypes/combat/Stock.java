package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Listener;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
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

    /** A card has taken effect once its firing comes to an amount above 0, or changes something. */
    static Listener cardListener(Setup setup, IntConsumer tookEffect) {
        List<Integer> inPlay = cards(setup);
        return new Listener() {
            private int firing = Card.NONE;

            @Override
            public void on(int event, int first, int second, int third) {
                boolean acted = switch (event) {
                    case Herald.AMOUNT -> first > 0;
                    case Herald.HURT -> second > 0 && third == firing;
                    case Herald.CHANGE -> third != 0;
                    default -> event == Herald.WRITE;
                };
                if (acted && firing != Card.NONE) {
                    tookEffect.accept(inPlay.indexOf(firing));
                }
                boolean over = acted
                        || event == Herald.BONUS
                        || event == Herald.ENEMY_ACTS
                        || event == Herald.TURN_END
                        || (event == Herald.PASSIVE
                                && !setup.passives().get(first).cue().topics.contains(Topic.AMOUNT));
                firing = event == Herald.FIRE ? first : over ? Card.NONE : firing;
            }
        };
    }
}
