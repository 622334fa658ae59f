package dev.dicelab.lab.experiment.opinion;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.prose.PairText;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.Finding;
import dev.dicelab.lab.results.Finding.Call;

/** Puts what the script and the expert make of one change into words. */
final class FindingText {
    private FindingText() {}

    static Finding of(Comparison script, Comparison expert) {
        Call ofScript = Call.of(script);
        Call ofExpert = Call.of(expert);
        return new Finding(
                script.cell().id(),
                script.against().id(),
                ofScript,
                ofExpert,
                Call.of(ofScript, ofExpert),
                joint(script, ofScript, ofExpert) + ". The script " + PairText.account(script) + "; the expert "
                        + PairText.account(expert) + ".",
                expert.cell().id(),
                script.decidingMetric(),
                expert.decidingMetric());
    }

    private static String joint(Comparison comparison, Call script, Call expert) {
        String claim = comparison.cell().label() + " is " + PairText.than(script == Call.UNCLEAR ? expert : script)
                + " " + comparison.against().label();
        if (script == expert) {
            return claim + (script == Call.UNCLEAR ? " for either player" : " for both players");
        }
        if (script == Call.UNCLEAR) {
            return claim + " for the expert, though the script does not show it";
        }
        return (expert == Call.UNCLEAR ? "It may depend" : "It depends") + " on the player: " + claim
                + " for the script, but " + (expert == Call.UNCLEAR ? "not clearly" : Setting.word(expert))
                + " for the expert";
    }
}
