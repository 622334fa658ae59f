package dev.dicelab.prototypes.combat.load;

import static java.util.Objects.requireNonNullElse;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.InPlay;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out what a game can bring up, from what it starts with. */
final class Reachability {
    private final List<Card> allCards;
    private final List<Enemy> allEnemies;
    private final Map<Passive.Holder, List<Passive>> waiting = new HashMap<>();

    private final Set<Integer> cards = new TreeSet<>();
    private final Set<Integer> unasked = new TreeSet<>();
    private final Set<Integer> statuses = new TreeSet<>();
    private final Set<Integer> enemies = new TreeSet<>();
    private final Set<Integer> rewards = new TreeSet<>();
    private final List<Reward> allRewards;
    private final List<Effect> effects = new ArrayList<>();
    private final List<Passive> passives = new ArrayList<>();
    private boolean upgrades;

    Reachability(List<Card> cards, List<Enemy> enemies, List<Passive> passives, List<Reward> rewards) {
        allRewards = rewards;
        allCards = cards;
        allEnemies = enemies;
        for (Passive passive : passives) {
            Passive.Holder holder = passive.holder() instanceof Passive.OfCard of
                    ? new Passive.OfCard(of.card(), false)
                    : passive.holder();
            waiting.computeIfAbsent(holder, key -> new ArrayList<>()).add(passive);
        }
    }

    void holder(Passive.Holder holder) {
        for (Passive passive : requireNonNullElse(waiting.remove(holder), List.<Passive>of())) {
            passives.add(passive);
            effects(passive.effects());
        }
    }

    void card(int card) {
        if (card != Card.NONE && cards.add(card)) {
            effects(allCards.get(card).effects());
            holder(new Passive.OfCard(card, false));
            if (upgrades) {
                card(allCards.get(card).upgrade());
            }
        }
    }

    /** One that comes without the player's doing. */
    void given(int card) {
        if (card != Card.NONE) {
            unasked.add(card);
            card(card);
        }
    }

    void reward(int index) {
        if (rewards.add(index)) {
            Reward reward = allRewards.get(index);
            card(reward.card());
            Optional.ofNullable(reward.relic()).ifPresent(this::quantity);
            effects(reward.effects());
        }
    }

    void map(RunMap map) {
        map.floors().forEach(floor -> effects(floor.effects()));
        for (RunMap.Room room : map.rooms()) {
            effects(room.effects());
            Stream.concat(room.rewards().stream(), room.stock().stream()).forEach(this::shelf);
            Stream.concat(
                            Stream.of(room.choices(), room.services()),
                            room.events().stream()
                                    .map(event -> map.events().get(event).choices()))
                    .flatMap(List::stream)
                    .forEach(this::reward);
        }
    }

    private void shelf(Reward.Shelf shelf) {
        if (shelf.count() > 0 && shelf.chance() > 0) {
            shelf.rewards().forEach(this::reward);
        }
    }

    void quantity(Quantity quantity) {
        if (quantity.type() == Quantity.Type.STATUS && statuses.add(quantity.status())) {
            holder(new Passive.OfStatus(quantity));
        }
    }

    void enemy(int kind) {
        if (enemies.add(kind)) {
            Enemy enemy = allEnemies.get(kind);
            enemy.start().forEach(stacks -> quantity(stacks.quantity()));
            Stream.concat(enemy.intentEffects(), enemy.phaseEffects()).forEach(this::effects);
            holder(new Passive.OfEnemy(kind));
        }
    }

    void effects(Effects list) {
        list.all().forEach(effects::add);
    }

    /** Follows each effect to what it brings in, whose effects join the end of the list. */
    InPlay close() {
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            if (effect instanceof Effect.Shift shift) {
                quantity(shift.quantity());
            } else if (effect instanceof Effect.Write write) {
                given(Face.card(write.face()));
            } else if (effect instanceof Effect.AddCards add) {
                given(add.card());
            } else if (effect instanceof Effect.Summon summon) {
                enemy(summon.kind());
            } else if (effect instanceof Effect.Gain gain) {
                shelf(gain.shelf());
                gain.shelf()
                        .rewards()
                        .forEach(reward -> given(allRewards.get(reward).card()));
            } else if (effect instanceof Effect.Offer offer) {
                shelf(offer.shelf());
            } else if (effect instanceof Effect.Ask ask && ask.chore() == Effect.Chore.UPGRADE) {
                upgrades = true;
                List.copyOf(cards).forEach(card -> card(allCards.get(card).upgrade()));
            }
        }
        return new InPlay(
                List.copyOf(cards),
                Set.copyOf(unasked),
                List.copyOf(statuses),
                List.copyOf(enemies),
                List.copyOf(rewards),
                List.copyOf(effects));
    }

    /** Those that have been reached, and those of the built-in statuses. The quiet ones are numbered last. */
    List<Passive> passives(List<Status> all) {
        List<Passive> kept = new ArrayList<>(passives);
        all.stream()
                .filter(status -> status.source() == Status.Source.BUILT_IN)
                .forEach(status ->
                        kept.addAll(waiting.getOrDefault(new Passive.OfStatus(status.quantity()), List.of())));
        kept.sort(Comparator.comparing(Passive::quiet).thenComparing(Passive::id));
        return IntStream.range(0, kept.size())
                .mapToObj(i -> kept.get(i).numbered(i))
                .toList();
    }
}
