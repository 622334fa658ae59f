package dev.dicelab.lab.results;

import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One clause of a charter, for one prototype.
 *
 * @param prototype its name in tables, unique in the check
 * @param waiver the reason why it may fail, if the charter gives one
 */
public record Ruling(
        String prototype,
        String clause,
        String check,
        Evidence evidence,
        @Nullable String waiver) {
    public enum Call {
        PASS,
        FAIL,
        UNDECIDED,
        WAIVED
    }

    /**
     * What was found, before any waiver.
     *
     * @param commands by name, command lines that show more or would mend it
     * @param audit the prototype's row of the audit, if the clause makes one
     */
    public record Evidence(
            Call found,
            String summary,
            List<Reading> figures,
            Facts facts,
            Map<String, String> commands,
            List<Probed.Trait> audit) {
        public static Evidence of(Call found, String summary, List<Reading> figures, Facts facts) {
            return new Evidence(found, summary, figures, facts, Map.of(), List.of());
        }

        public static Evidence of(boolean holds, String summary, Facts facts) {
            return of(holds ? Call.PASS : Call.FAIL, summary, List.of(), facts);
        }

        public Evidence withCommand(String name, String line) {
            return new Evidence(found, summary, figures, facts, Map.of(name, line), audit);
        }

        public Evidence withAudit(List<Probed.Trait> row) {
            return new Evidence(found, summary, figures, facts, commands, row);
        }
    }

    /**
     * A figure beside the band that it must lie in, whose open ends are infinite.
     *
     * @param bounds the interval that the call was made on
     */
    public record Reading(String name, Estimate bounds, double min, double max, long games, Call call) {}

    public Call call() {
        return waiver == null || evidence.found() == Call.PASS ? evidence.found() : Call.WAIVED;
    }

    public boolean hasIdleWaiver() {
        return waiver != null && evidence.found() == Call.PASS;
    }

    /** The evidence in words, with the waiver. */
    public String account() {
        return evidence.summary()
                + (waiver == null ? "" : hasIdleWaiver() ? " Its waiver is no longer needed." : " Waived: " + waiver);
    }
}
