package dev.dicelab.lab.hunt;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.hunt.bout.Contrast;
import dev.dicelab.lab.hunt.bout.RealFights;
import dev.dicelab.lab.hunt.bout.Repeats;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.stats.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Finds the pieces that bring a turn far bigger, or a kill far earlier, than the same deck usually has without them. */
final class SpikeHunt {
    /** So many times the usual biggest turn, or so many times sooner than the usual end. */
    private static final double FAR = 3;

    private static final double RAREST = 0.01;

    private final Ground ground;

    private record Claim(List<String> cards, Contrast.Side with) {}

    /** What counts as far outside, given the fights without. A big turn is also at least half of a usual fight. */
    private record Edge(double biggest, double turns, double dealt) implements Predicate<RealFights.Fought> {
        Edge(RealFights without) {
            this(
                    without.median(RealFights.Fought::biggest),
                    without.median(RealFights.Fought::turns),
                    without.median(RealFights.Fought::dealt));
        }

        long big() {
            return (long) Math.ceil(Math.max(1, Math.max(FAR * biggest, dealt / 2)));
        }

        int early() {
            return (int) (turns / FAR);
        }

        @Override
        public boolean test(RealFights.Fought fight) {
            return fight.biggest() >= big() || (fight.won() && fight.turns() <= early());
        }

        double share(RealFights real) {
            return (double) real.count(this) / Math.max(1, real.fights().size());
        }
    }

    SpikeHunt(Ground ground) {
        this.ground = ground;
    }

    void find(Singles singles) {
        ToDoubleFunction<Singles.Single> excess = single -> {
            Edge edge = new Edge(single.without());
            return edge.share(single.with()) - FAR * edge.share(single.without());
        };
        List<Claim> combos = ground.leads.stream()
                .filter(lead -> lead.kind() == Discovery.Kind.COMBO)
                .map(lead -> new Claim(lead.cards(), lead.shown()))
                .toList();
        Stream<Claim> alone = singles.ranked().stream()
                .filter(single -> excess.applyAsDouble(single) >= RAREST)
                .filter(single -> combos.stream()
                        .noneMatch(combo -> combo.cards().contains(single.name())
                                && single.side().build().pieces().containsAll(combo.cards())))
                .sorted(Comparator.comparingDouble(excess).reversed())
                .map(single -> new Claim(List.of(single.name()), single.side()));
        List<Claim> claims = Stream.concat(combos.stream(), alone).toList();
        double risk = ground.riskAmong(2 * claims.size());
        ground.confirmAfresh(Discovery.Kind.SPIKE, claims, Claim::cards, this::test)
                .forEach((claim, repeats) -> judge(claim, repeats, risk));
    }

    private Contrast test(Claim claim) {
        List<Contrast.Side> sides =
                List.of(claim.with(), Contrast.Side.free(claim.with().build().lacking(claim.cards())));
        return new Contrast(
                sides,
                claim.cards(),
                ground.yardstick(),
                Contrast.Care.FULL,
                4 * ground.unit,
                ground.half(),
                ground.unit,
                ground.luck("spikes"));
    }

    private void judge(Claim claim, Repeats repeats, double risk) {
        RealFights with = repeats.real(0);
        Edge edge = new Edge(repeats.real(1));
        Estimate share = repeats.share(0, edge, risk);
        Estimate otherwise = repeats.share(1, edge, risk);
        if (share.value() < RAREST || share.low() <= otherwise.high()) {
            return;
        }
        long biggest = with.fights().stream()
                .mapToLong(RealFights.Fought::biggest)
                .max()
                .orElse(0);
        OptionalInt earliest = with.fights().stream()
                .filter(RealFights.Fought::won)
                .mapToInt(RealFights.Fought::turns)
                .min();
        List<String> signs = new ArrayList<>();
        if (biggest >= edge.big()) {
            signs.add("a turn of " + edge.big() + " damage or more");
        }
        if (earliest.orElse(Integer.MAX_VALUE) <= edge.early()) {
            signs.add("a kill by turn " + edge.early());
        }
        String text = "With " + Amounts.names(claim.cards()) + ", " + Amounts.share(share) + " of the fights have "
                + Words.list(signs, "or") + Amounts.forPlayer(claim.with().without()) + ". The biggest turn dealt "
                + Numbers.grouped(biggest)
                + (earliest.isPresent() ? ", and the earliest kill came on turn " + earliest.getAsInt() : "")
                + ". Without, a fight's biggest turn usually deals " + Amounts.plain(edge.biggest()) + ", and it lasts "
                + Amounts.plain(edge.turns()) + " turns.";
        ground.found(Lead.of(Discovery.Kind.SPIKE, claim.cards(), text, share, claim.with()));
    }
}
