package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.Repeats;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.stats.Estimate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the pieces that no good one can stand in for, and the verbs that a player cannot do without. */
final class DominantHunt {
    /** The share of the usual by which it must lead. */
    static final double BAR = 0.25;

    private final Ground ground;
    private final Solos solos;
    private final List<Singles.Single> ranked;

    /** A piece or else a verb, and the two sides that tell. */
    private record Claim(List<String> cards, @Nullable String standIn, Contrast.Side with, Contrast.Side without) {}

    DominantHunt(Ground ground, Singles singles, Solos solos) {
        this.solos = solos;
        this.ground = ground;
        ranked = singles.ranked();
    }

    void find() {
        Stream<Claim> pieces = ranked.stream()
                .filter(single -> !isHalfACombo(single))
                .limit(4 + ranked.size() / 16)
                .filter(single -> single.worth() > BAR * ground.usual() / 2)
                .map(this::claim);
        Stream<Claim> verbs = ground.game.optionalVerbs().stream()
                .map(verb -> new Claim(
                        List.of(),
                        null,
                        Contrast.Side.free(ground.start()),
                        new Contrast.Side(ground.start(), List.of(verb))));
        List<Claim> claims = Stream.concat(pieces, verbs).toList();
        double risk = ground.riskAmong(claims.size());
        ground.confirmAfresh(
                        Discovery.Kind.DOMINANT,
                        claims,
                        Claim::cards,
                        claim -> ground.thorough(
                                "dominant", List.of(claim.with(), claim.without()), claim.cards(), ground.half()))
                .forEach((claim, repeats) -> {
                    Estimate lead = repeats.swings().lead(risk);
                    if (ground.clears(lead, BAR * ground.usual(), Discovery.Kind.DOMINANT, claim.cards())) {
                        ground.found(lead(claim, lead, repeats));
                    }
                });
    }

    private boolean isHalfACombo(Singles.Single single) {
        return Subsets.holdsAny(
                single.side().build(),
                ground.known(Discovery.Kind.COMBO).stream()
                        .filter(combo -> combo.contains(single.name()))
                        .toList());
    }

    /** A card of the starting deck is held against as many copies of the middle card of the pool. Any other is held against a
     * good one, which three quarters of the pool do not beat, since a player who could take it has a choice. */
    private Claim claim(Singles.Single single) {
        Build build = single.side().build();
        boolean inDeck = ground.piece(single.name()).inDeck();
        List<String> peers = ranked.stream()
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
            return new Claim(List.of(single.name()), null, single.side(), single.dud());
        }
        String standIn = peers.get(peers.size() / (ground.start().count(single.name()) > 0 ? 2 : 4));
        Build other = build.with(single.name(), 0).with(standIn, build.count(standIn) + build.count(single.name()));
        return new Claim(List.of(single.name()), standIn, single.side(), Contrast.Side.free(other));
    }

    private static Lead lead(Claim claim, Estimate lead, Repeats repeats) {
        if (claim.cards().isEmpty()) {
            String verb = claim.without().without().get(0);
            String text = "Forbidden to " + verb + ", the hunter learns the fight again and does " + Amounts.hp(lead)
                    + " worse. It wins " + Amounts.share(repeats.winRate(1)) + " in place of "
                    + Amounts.share(repeats.winRate(0)) + ".";
            return Lead.of(Discovery.Kind.DOMINANT, List.of(), text, lead, claim.without());
        }
        String text = "The deck leans on " + claim.cards().get(0) + ": it is worth " + Amounts.hp(lead) + " a fight"
                + (claim.standIn() == null ? "" : " more than " + claim.standIn() + " in its place")
                + Amounts.forPlayer(claim.with().without()) + ". The hunter wins " + Amounts.share(repeats.winRate(0))
                + " with it, and " + Amounts.share(repeats.winRate(1)) + " without.";
        return Lead.of(Discovery.Kind.DOMINANT, claim.cards(), text, lead, claim.with())
                .comparedWith(claim.standIn());
    }
}
