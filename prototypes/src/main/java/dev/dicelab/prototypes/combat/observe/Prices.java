package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What gold is worth on a map, for players that are to suit any prototype. */
public final class Prices {
    private Prices() {}

    /** The median of all that the shops sell, as a run begins; 1 if they sell nothing. */
    public static double usual(Spec spec) {
        if (!spec.hasMap()) {
            return 1;
        }
        Fight start = new ObservedFight(spec);
        start.flow.start(0);
        List<Reward> rewards = spec.run().rewards();
        List<Amount> prices = new ArrayList<>();
        for (RunMap.Room room : spec.map().rooms()) {
            room.services()
                    .forEach(service ->
                            Optional.ofNullable(rewards.get(service).price()).ifPresent(prices::add));
            room.stock().stream()
                    .flatMap(shelf -> shelf.lots().stream())
                    .flatMap(lot -> lot.wares().stream())
                    .forEach(ware -> Optional.ofNullable(
                                    rewards.get(ware.reward()).price())
                            .or(() -> Optional.ofNullable(ware.price()))
                            .ifPresent(prices::add));
        }
        return Math.max(
                1,
                prices.stream()
                        .mapToDouble(price -> price.mean(start, Unit.HERO))
                        .sorted()
                        .skip(prices.size() / 2)
                        .findFirst()
                        .orElse(1));
    }
}
