package dev.dicelab.lab.results;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.Nulls;
import dev.dicelab.core.settings.Node;
import dev.dicelab.lab.json.Fields.IfPresent;
import dev.dicelab.lab.json.Fields.LineEach;
import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.json.Fields.UnlessEmpty;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One clause of a charter, for one prototype.
 *
 * @param prototype its name in tables, unique in the check
 */
public record Ruling(
        String prototype,
        String clause,
        String check,
        @JsonProperty("verdict") Call call,
        Grounds evidence) {
    public enum Call {
        PASS,
        FAIL,
        UNDECIDED,
        WAIVED
    }

    /** As a check lists it. One that is for none of the prototypes is not checked. */
    public record Clause(String id, String description, boolean checked) {}

    /**
     * What a verdict rests on.
     *
     * @param demand what the clause asks, if that is not met
     * @param keys those of the prototype that bear most on it, if it is not met
     * @param facts whatever else the kind of clause has to tell
     * @param audit the prototype's row of the audit, if the clause makes one
     * @param replay a command line that shows the game in question
     * @param tune a command line that looks for a change that mends it
     */
    @JsonPropertyOrder({"summary", "waiver", "baseWaiver", "demand", "keys", "figures", "facts"})
    public record Grounds(
            String summary,
            @IfPresent @OneLine @Nullable Waiver waiver,
            @IfPresent @OneLine @Nullable BaseWaiver baseWaiver,
            @IfPresent @Nullable String demand,
            @UnlessEmpty @OneLine List<String> keys,
            @UnlessEmpty @LineEach List<Reading> figures,

            @JsonAnyGetter @JsonAnySetter @JsonSetter(nulls = Nulls.AS_EMPTY)
            Map<String, Node> facts,

            @UnlessEmpty @OneLine Map<String, Node> audit,
            @UnlessEmpty @OneLine Map<String, String> auditLabels,
            @IfPresent @Nullable String replay,
            @IfPresent @Nullable String tune) {
        public List<String> commands() {
            return Stream.concat(Stream.ofNullable(replay), Stream.ofNullable(tune))
                    .toList();
        }
    }

    /** Why the clause may fail, and what was found before that counted. */
    public record Waiver(String reason, Call found, boolean needed) {}

    /**
     * The waiver of a prototype that this one extends.
     *
     * @param name what a waiver of its own would have to call this one
     */
    public record BaseWaiver(String base, String reason, String name) {}

    /**
     * A figure beside the band that it must lie in, whose open ends are infinite.
     *
     * @param bounds the interval that the call was made on
     */
    public record Reading(
            String name,
            @JsonUnwrapped Estimate bounds,
            double min,
            double max,
            long games,
            @JsonProperty("verdict") Call call) {
        public Reading {
            min = Double.isNaN(min) ? Double.NEGATIVE_INFINITY : min;
            max = Double.isNaN(max) ? Double.POSITIVE_INFINITY : max;
        }
    }

    public boolean hasIdleWaiver() {
        return evidence.waiver != null && !evidence.waiver.needed;
    }

    /** Why a prototype can fail where its base does not, and what to do about it. */
    public Optional<String> waiverHint() {
        return Optional.ofNullable(evidence.baseWaiver)
                .map(waiver -> "It extends " + waiver.base + ", which gets by only with a waiver: \"" + waiver.reason
                        + "\" A waiver is not inherited. To give it one, add " + clause + " and a reason under waivers."
                        + waiver.name + " in the charter.");
    }

    /** The evidence in words, with the waiver. */
    public String account() {
        Waiver waiver = evidence.waiver;
        return evidence.summary
                + (waiver == null
                        ? ""
                        : waiver.needed ? " Waived: " + waiver.reason : " Its waiver is no longer needed.");
    }
}
