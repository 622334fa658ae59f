package dev.dicelab.prototypes.combat.probe;

import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.ProbeOutcome;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clauses about changing the dice, answered from what a {@link FaceWatch} has seen. */
final class FaceProbes {
    private static final List<Integer> DICE_VERBS = List.of(Verb.ROLL, Verb.REROLL, Verb.NUDGE, Verb.ETCH, Verb.SCRAPE);

    private final FaceWatch watch;
    private final String inAll;

    FaceProbes(Probed.Games games) {
        watch = games.watchedBy(FaceWatch.class, FaceWatch::new);
        inAll = "In " + Numbers.grouped(games.count()) + " games, ";
    }

    ProbeOutcome action() {
        if (watch.byPlayer == null && watch.byGame != null) {
            return watch.byGame.finding(
                    false, inAll + "no action in a turn changed a face, though the game itself did.", "", facts());
        }
        return seen(watch.byPlayer, "", "");
    }

    ProbeOutcome lasts() {
        return seen(
                watch.lasted,
                "no change from the first half of a fight lasted to its end.",
                watch.undone == 0
                        ? ""
                        : "The game wrote over " + Numbers.grouped(watch.undone) + " of the player's "
                                + Numbers.grouped(watch.changes) + " changes.");
    }

    ProbeOutcome visible() {
        return seen(watch.visible, "no change was on the die at the player's next choice.", "");
    }

    ProbeOutcome testable() {
        return seen(watch.repeated, "no action left an altered face when it was taken on a copy.", "");
    }

    private ProbeOutcome seen(@Nullable Observation proof, String lack, String note) {
        if (proof != null) {
            return proof.finding(true, "", note, facts());
        }
        return watch.byPlayer == null
                ? ProbeOutcome.of(false, inAll + "no action in a turn changed a face.", facts())
                : watch.byPlayer.finding(false, inAll + lack, note, facts());
    }

    private Facts facts() {
        return Facts.NONE
                .with("changesByPlayer", watch.changes)
                .with("undone", watch.undone)
                .with("gameChangesFaces", watch.byGame != null);
    }

    List<Probed.Trait> audit() {
        return List.of(
                new Probed.Trait("keepsFaceState", "Faces persist", Facts.value(watch.kept != null)),
                new Probed.Trait("playerWritesFace", "Player writes", Facts.value(watch.byPlayer != null)),
                new Probed.Trait(
                        "diceVerbs",
                        "Dice verbs",
                        Facts.value(DICE_VERBS.stream()
                                .filter(watch.offered::get)
                                .map(Verb.WORDS::get)
                                .toList())));
    }
}
