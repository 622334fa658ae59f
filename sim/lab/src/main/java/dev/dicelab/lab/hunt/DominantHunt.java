package dev.dicelab.lab.hunt;

import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.Repeats;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.stream.Stream;

/** Finds the pieces that no good one can stand in for, and the verbs that a player cannot do without. */
final class DominantHunt {
    /** The share of the usual by which it must lead. */
    static final double BAR = 0.25;

    private final Ground ground;

    /** It is about a verb if it has no cards. */
    private record Claim(List<String> cards, StandIns.Swap swap) {}

    DominantHunt(Ground ground) {
        this.ground = ground;
    }

    void find(StandIns standIns) {
        List<Singles.Single> ranked = standIns.singles().ranked();
        Stream<Claim> pieces = ranked.stream()
                .filter(single ->
                        !ground.isHalfACombo(single.name(), single.side().build()))
                .limit(4 + ranked.size() / 16)
                .filter(single -> single.worth() > BAR * ground.usual() / 3)
                .map(single -> new Claim(List.of(single.name()), standIns.of(single)));
        Stream<Claim> verbs = ground.game.optionalVerbs().stream()
                .map(verb -> new StandIns.Swap(
                        Contrast.Side.free(ground.start()), new Contrast.Side(ground.start(), List.of(verb)), null))
                .map(swap -> new Claim(List.of(), swap));
        List<Claim> claims = Stream.concat(pieces, verbs).toList();
        double risk = ground.riskAmong(claims.size());
        ground.confirmAfresh(Discovery.Kind.DOMINANT, claims, Claim::cards, this::test)
                .forEach((claim, repeats) -> {
                    Estimate lead = repeats.swings().lead(risk);
                    if (ground.clears(lead, BAR * ground.usual(), Discovery.Kind.DOMINANT, claim.cards())) {
                        ground.found(lead(claim, lead, repeats));
                    }
                });
    }

    private Contrast test(Claim claim) {
        return ground.thorough(
                "dominant", List.of(claim.swap().with(), claim.swap().without()), claim.cards(), ground.half());
    }

    private static Lead lead(Claim claim, Estimate lead, Repeats repeats) {
        StandIns.Swap swap = claim.swap();
        String with = Amounts.share(repeats.winRate(0));
        String without = Amounts.share(repeats.winRate(1));
        if (claim.cards().isEmpty()) {
            String text =
                    "Forbidden to " + swap.without().without().get(0) + ", the hunter learns the fight again and does "
                            + Amounts.hp(lead) + " worse. It wins " + without + " in place of " + with + ".";
            return Lead.of(Discovery.Kind.DOMINANT, List.of(), text, lead, swap.without());
        }
        String text = "By itself, " + claim.cards().get(0) + " is worth " + Amounts.hp(lead) + " a fight"
                + (swap.name() == null ? "" : " more than " + swap.name() + " in its place")
                + Amounts.forPlayer(swap.with().without()) + ". The hunter wins " + with + " with it, and " + without
                + " without.";
        return Lead.of(Discovery.Kind.DOMINANT, claim.cards(), text, lead, swap.with())
                .comparedWith(swap.name());
    }
}
