package dev.dicelab.prototypes.combat.probe;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.ProbeOutcome;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The clauses about actions that change a roll, answered from what a {@link RollWatch} has seen. */
final class RollProbes {
    static final List<String> VERBS = List.of("nudge", "reroll");

    private final RollWatch watch;
    private final String inAll;

    RollProbes(Probed.Games games) {
        watch = games.watchedBy(RollWatch.class, RollWatch::new);
        inAll = "In " + Numbers.grouped(games.count()) + " games, ";
    }

    /** One of these verbs changes a roll, and its rule states a cost. */
    ProbeOutcome action(List<String> verbs) {
        List<RollWatch.Use> seen = watch.uses.stream()
                .filter(use -> verbs.contains(use.name()) && use.changed != null)
                .toList();
        return seen.stream()
                .max(Comparator.comparing(use -> use.rule.energy() > 0))
                .map(use -> requireNonNull(use.changed)
                        .finding(
                                use.rule.energy() > 0,
                                "",
                                "Its stated cost is " + use.rule.energy() + "." + discounts(use),
                                facts(use)))
                .orElseGet(() -> ProbeOutcome.of(
                        false, inAll + "no " + Words.list(verbs, "or") + " changed a roll.", Facts.NONE));
    }

    ProbeOutcome paid() {
        return ofEach(use -> use.paid == null
                ? requireNonNull(use.underpaid)
                        .finding(
                                false,
                                inAll + use.name() + " never took its cost of " + use.rule.energy() + ".",
                                discounts(use).strip(),
                                facts(use))
                : use.paid.finding(
                        use.rule.energy() > 0,
                        "",
                        use.rule.energy() > 0 ? discounts(use).strip() : "It costs nothing.",
                        facts(use)));
    }

    ProbeOutcome binds() {
        return ofEach(use -> {
            if (use.overdrawn != null) {
                return use.overdrawn.finding(false, "It can be taken without the energy for it.", "", facts(use));
            }
            return use.refused != null
                    ? use.refused.finding(true, "", "", facts(use))
                    : ProbeOutcome.of(
                            false,
                            inAll + "the player was never short of the " + use.rule.energy() + " energy that "
                                    + use.name() + " costs.",
                            facts(use));
        });
    }

    ProbeOutcome noProfit() {
        return ofEach(use -> use.gained != null
                ? use.gained.finding(false, "", "", facts(use))
                : requireNonNull(use.paid == null ? use.underpaid : use.paid)
                        .finding(
                                true,
                                "None of " + Numbers.grouped(use.times) + " uses of " + use.name() + " gained energy.",
                                "",
                                facts(use)));
    }

    ProbeOutcome bounded() {
        boolean holds = watch.mostInARow < RollWatch.ENDLESS;
        return watch.longest == null
                ? none()
                : watch.longest.finding(
                        holds,
                        "",
                        holds ? "No position allowed more." : "",
                        Facts.NONE.with("mostInARow", watch.mostInARow));
    }

    /** The first verb that fails, or else all that pass. A cheap reroll is not excused by a dear nudge. */
    private ProbeOutcome ofEach(Function<RollWatch.Use, ProbeOutcome> probe) {
        List<ProbeOutcome> findings =
                watch.uses.stream().filter(use -> use.times > 0).map(probe).toList();
        if (findings.isEmpty()) {
            return none();
        }
        ProbeOutcome first = findings.get(0);
        return findings.stream()
                .filter(finding -> !finding.holds())
                .findFirst()
                .orElseGet(() -> new ProbeOutcome(
                        true,
                        findings.stream().map(ProbeOutcome::sentence).collect(Collectors.joining(" ")),
                        first.facts(),
                        first.game()));
    }

    private ProbeOutcome none() {
        return ProbeOutcome.of(false, inAll + "the player never took an action that changes a roll.", Facts.NONE);
    }

    private static String discounts(RollWatch.Use use) {
        String ofAll = " of " + Numbers.grouped(use.times) + " uses";
        return (use.drifted == 0 ? "" : " A drift face made " + Numbers.grouped(use.drifted) + ofAll + " free.")
                + (use.refunded == 0
                        ? ""
                        : " A passive gave energy back in " + Numbers.grouped(use.refunded) + ofAll + ".");
    }

    private static Facts facts(RollWatch.Use use) {
        return Facts.NONE
                .with("verb", use.name())
                .with("cost", use.rule.energy())
                .with("uses", use.times)
                .with("discounted", use.drifted)
                .with("refunded", use.refunded);
    }
}
