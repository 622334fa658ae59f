package dev.dicelab.prototypes.combat.hunt;

import dev.dicelab.prototypes.combat.probe.UseWatch;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Limits;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the cards that are printed as better than another in every respect. */
public final class PrintedOrder {
    /** A card that only gives plain amounts to whom they usually go. */
    private record Plain(Card card, List<String> words, Map<Quantity, List<Amount.Plain>> amounts) {}

    private PrintedOrder() {}

    /** By name, for each card that has any. */
    public static Map<String, List<String>> betters(Spec spec) {
        Set<Integer> withPassives = spec.passives().stream()
                .flatMap(passive ->
                        passive.holder() instanceof Passive.OfCard of ? Stream.of(of.card()) : Stream.empty())
                .collect(Collectors.toSet());
        List<Plain> plain = IntStream.range(0, spec.names().cards().size())
                .filter(card -> !withPassives.contains(card))
                .mapToObj(card -> plain(spec, card))
                .flatMap(Optional::stream)
                .toList();
        Map<String, List<String>> betters = new LinkedHashMap<>();
        for (Plain worse : plain) {
            List<String> names = plain.stream()
                    .filter(other -> isNoWorse(other, worse) && !isNoWorse(worse, other))
                    .map(other -> other.card().name())
                    .toList();
            if (!names.isEmpty()) {
                betters.put(worse.card().name(), names);
            }
        }
        return betters;
    }

    private static Optional<Plain> plain(Spec spec, int index) {
        Card card = spec.cards().get(index);
        Map<Quantity, List<Amount.Plain>> amounts = new HashMap<>();
        for (Effect effect : card.effects().stream().toList()) {
            if (!(effect instanceof Effect.Shift shift
                    && shift.operation() == Effect.Operation.GIVE
                    && !shift.flat()
                    && shift.aim() == shift.quantity().usual()
                    && shift.amount() instanceof Amount.Plain amount)) {
                return Optional.empty();
            }
            amounts.computeIfAbsent(shift.quantity(), key -> new ArrayList<>()).add(amount);
        }
        return card.condition() != null || UseWatch.onlyClogs(card)
                ? Optional.empty()
                : Optional.of(new Plain(card, spec.names().cardWords().get(index), amounts));
    }

    private static boolean isNoWorse(Plain one, Plain other) {
        Card ours = one.card();
        Card theirs = other.card();
        return ours.kind() == theirs.kind()
                && ours.cost() <= theirs.cost()
                && ours.keywords().equals(theirs.keywords())
                && Set.copyOf(one.words()).equals(Set.copyOf(other.words()))
                && Objects.equals(ours.takes(), theirs.takes())
                && uses(ours, ours.limits().perTurn())
                        >= uses(theirs, theirs.limits().perTurn())
                && uses(ours, ours.limits().perFight())
                        >= uses(theirs, theirs.limits().perFight())
                && Stream.concat(one.amounts().keySet().stream(), other.amounts().keySet().stream())
                        .allMatch(quantity -> givesNoLess(
                                quantity,
                                one.amounts().getOrDefault(quantity, List.of()),
                                other.amounts().getOrDefault(quantity, List.of())));
    }

    /** The limits of equipment are those of all its copies together. */
    private static int uses(Card card, int limit) {
        return card.kind() == Card.Kind.EQUIPMENT && limit != Limits.ANY ? limit / Math.max(1, card.copies()) : limit;
    }

    /** Hit for hit, since Strength counts for each. Nobody can tell whether more of a designer's own status is better. */
    private static boolean givesNoLess(Quantity quantity, List<Amount.Plain> ours, List<Amount.Plain> theirs) {
        if (quantity.type() == Quantity.Type.STATUS && quantity.status() >= Status.BUILT_IN) {
            return ours.equals(theirs);
        }
        return ours.size() >= theirs.size()
                && IntStream.range(0, theirs.size()).allMatch(i -> isNoLess(ours.get(i), theirs.get(i)));
    }

    private static boolean isNoLess(Amount.Plain ours, Amount.Plain theirs) {
        return ours.equals(theirs) || (ours.spread() == theirs.spread() && ours.mean() >= theirs.mean());
    }
}
