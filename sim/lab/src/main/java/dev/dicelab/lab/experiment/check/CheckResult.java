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

    @Override
    public Answer answer() {
        return has(Ruling.Call.FAIL) ? Answer.NO : has(Ruling.Call.UNDECIDED) ? Answer.UNDECIDED : Answer.YES;
    }
}
