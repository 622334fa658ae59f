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
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Finds the pieces that bring a turn far bigger, or a kill far earlier, than the same deck usually has without them. */
final class SpikeHunt {
    /** So many times the usual biggest turn; or so many times sooner than the usual end, and by so many turns. */
    private static final int FAR = 3;

    private static final double RAREST = 0.01;

    private final Ground ground;

    /** In a run, each fight has its own usual, and a claim is about one. */
    private record Claim(List<String> cards, StandIns.Swap swap, int fight) {}

    /** What counts as far outside, given how one fight usually goes. A big turn is also half of all that is dealt. */
    private record Edge(double biggest, double turns, double dealt) implements Predicate<RealFights.Fought> {
        Edge(RealFights usual) {
            this(
                    usual.median(RealFights.Fought::biggest),
                    usual.median(RealFights.Fought::turns),
                    usual.median(RealFights.Fought::dealt));
        }

        long big() {
            return (long) Math.ceil(Math.max(1, Math.max(FAR * biggest, dealt / 2)));
        }

        int early() {
            return (int) Math.min(turns / FAR, turns - FAR);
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

    void find(StandIns standIns) {
        List<Lead> combos = ground.leads.stream()
                .filter(lead -> lead.kind() == Discovery.Kind.COMBO)
                .toList();
        List<Claim> claims = new ArrayList<>();
        ground.ledger
                .play(combos, combo -> ground.quick("spiky", sides(apart(combo)), combo.cards(), ground.unit))
                .forEach((combo, seen) -> likeliest(
                                apart(combo), seen.real().get(0), seen.real().get(1))
                        .ifPresent(fight -> claims.add(new Claim(combo.cards(), apart(combo), fight))));
        for (Singles.Single single : standIns.singles().ranked()) {
            if (!ground.isHalfACombo(single.name(), single.side().build())) {
                StandIns.Swap swap = standIns.of(single);
                likeliest(swap, single.with(), single.without())
                        .ifPresent(fight -> claims.add(new Claim(List.of(single.name()), swap, fight)));
            }
        }
        double risk = ground.riskAmong(2 * claims.size());
        ground.confirmAfresh(Discovery.Kind.SPIKE, claims, Claim::cards, this::test)
                .forEach((claim, repeats) -> judge(claim, repeats, risk));
    }

    private static StandIns.Swap apart(Lead combo) {
        return new StandIns.Swap(
                combo.shown(), Contrast.Side.free(combo.shown().build().lacking(combo.cards())), null);
    }

    private static List<Contrast.Side> sides(StandIns.Swap swap) {
        return List.of(swap.with(), swap.without());
    }

    /** The fight in which a first look has the most spikes, if any has enough. */
    private Optional<Integer> likeliest(StandIns.Swap swap, RealFights with, RealFights without) {
        ToDoubleFunction<Integer> excess = fight -> {
            Edge edge = edge(swap, with.only(fight), without.only(fight));
            return edge.share(with.only(fight)) - FAR * edge.share(without.only(fight));
        };
        // A fight that the deck seldom reaches has no usual.
        return without.fights().stream()
                .map(RealFights.Fought::fight)
                .distinct()
                .filter(fight -> 4 * without.only(fight).fights().size() >= without.games())
                .filter(fight -> excess.applyAsDouble(fight) >= RAREST)
                .max(Comparator.comparingDouble(excess));
    }

    /** What the starting deck does is the usual, however feeble it would be without one of its cards. */
    private Edge edge(StandIns.Swap swap, RealFights with, RealFights without) {
        return new Edge(swap.with().build().equals(ground.start()) ? with : without);
    }

    private Contrast test(Claim claim) {
        return new Contrast(
                sides(claim.swap()),
                claim.cards(),
                ground.yardstick(),
                Contrast.Care.FULL,
                4 * ground.unit,
                ground.half(),
                ground.unit,
                ground.luck("spikes"));
    }

    private void judge(Claim claim, Repeats all, double risk) {
        Repeats repeats = all.only(claim.fight());
        RealFights with = repeats.real(0);
        Edge edge = edge(claim.swap(), with, repeats.real(1));
        Estimate share = repeats.share(0, edge, risk);
        if (!(share.value() >= RAREST
                && share.low() > repeats.share(1, edge, risk).high())) {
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
        boolean isRun = all.real(0).fights().stream().anyMatch(fought -> fought.fight() > 0);
        String text = "With " + Amounts.names(claim.cards()) + ", "
                + Amounts.share(share)
                + (isRun
                        ? " of the runs that reach " + ground.game.gauges().fightName(claim.fight()) + " have in it "
                        : " of the fights have ")
                + Words.list(signs, "or")
                + Amounts.forPlayer(claim.swap().with().without())
                + ". The biggest turn dealt " + Numbers.grouped(biggest)
                + (earliest.isPresent() ? ", and the earliest kill came on turn " + earliest.getAsInt() : "")
                + ". In a usual fight, the biggest turn deals " + Amounts.plain(edge.biggest()) + ", and there are "
                + Amounts.plain(edge.turns()) + " turns.";
        ground.found(Lead.of(
                        Discovery.Kind.SPIKE,
                        claim.cards(),
                        text,
                        share,
                        claim.swap().with())
                .comparedWith(claim.swap().name()));
    }
}
