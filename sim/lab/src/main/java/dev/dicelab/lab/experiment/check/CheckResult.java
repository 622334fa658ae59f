package dev.dicelab.lab.experiment.check;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.dicelab.lab.json.Fields.LineEach;
import dev.dicelab.lab.results.KindResult;
import dev.dicelab.lab.results.Ruling;
import java.util.List;

/**
 * A charter's verdicts.
 *
 * @param errorRate the most that the chance of any wrong verdict on a sampled figure can be
 * @param budget the most games that a clause could play
 */
public record CheckResult(
        String charter,
        double errorRate,
        long budget,
        @LineEach List<Ruling.Clause> clauses,
        @JsonProperty("verdicts") List<Ruling> rulings)
        implements KindResult {

    public boolean has(Ruling.Call call) {
        return rulings.stream().anyMatch(ruling -> ruling.call() == call);
    }

    /** What the charter says of a verdict's clause. It may be empty. */
    public String description(Ruling ruling) {
        return clauses.stream()
                .filter(clause -> clause.id().equals(ruling.clause()))
                .map(Ruling.Clause::description)
                .findFirst()
                .orElse("");
    }

    @Override
    public Answer answer() {
        return has(Ruling.Call.FAIL) ? Answer.NO : has(Ruling.Call.UNDECIDED) ? Answer.UNDECIDED : Answer.YES;
    }
}
