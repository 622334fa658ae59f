package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.lab.hunt.bout.Contrast;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a good piece to put in another's place: one that three quarters of the pool do not beat. Against duds, even a
 * starting deck's plain attack would look vital.
 */
record StandIns(Ground ground, Singles singles, Solos solos) {
    /**
     * The starting deck with a piece, and with as many of another in its place.
     *
     * @param name null where there is no other, and the piece is just left out
     */
    record Swap(
            Contrast.Side with,
            Contrast.Side without,
            @Nullable String name) {}

    Swap of(Singles.Single single) {
        Build build = single.side().build();
        boolean inDeck = ground.piece(single.name()).inDeck();
        List<String> peers = singles.ranked().stream()
                .filter(other -> !other.name().equals(single.name())
                        && other.side().without().isEmpty())
                .filter(other -> ground.piece(other.name()).chosen()
                        && ground.piece(other.name()).inDeck() == inDeck)
                .filter(other -> inDeck || build.count(other.name()) == 0)
                .sorted(Comparator.comparing(
                        other -> -other.worth() - solos.of(other.name()).orElse(0.0)))
                .map(Singles.Single::name)
                .toList();
        if (peers.isEmpty()) {
            return new Swap(single.side(), Contrast.Side.free(build.lacking(List.of(single.name()))), null);
        }
        String name = peers.get(peers.size() / 4);
        Build other = build.with(single.name(), 0).with(name, build.count(name) + build.count(single.name()));
        return new Swap(single.side(), Contrast.Side.free(other), name);
    }
}
