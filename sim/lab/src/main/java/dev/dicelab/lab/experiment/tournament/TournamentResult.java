package dev.dicelab.lab.experiment.tournament;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.results.KindResult;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import java.util.List;

/** Players in the order given; each pairing is there both ways round. */
public record TournamentResult(
        @JsonProperty("ratings") List<Standing> standings,
        @JsonProperty("matrix") List<Pairing> pairings) implements KindResult {
    public record Standing(String policy, @OneLine Estimate rating) {}

    /** The share of their games, from both seats, that a policy wins against another. */
    public record Pairing(
            String policy,
            String against,
            @JsonProperty("winRate") @OneLine Score score) {}

    public record Score(
            @JsonUnwrapped Estimate winRate,
            @JsonProperty("verdict") Verdict.Call call) {}
}
