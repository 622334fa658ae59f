package dev.dicelab.lab.results;

import java.util.List;

/**
 * The expert's second opinion of an experiment. Its cells and comparisons follow the script's.
 *
 * @param scriptCells how many of the experiment's cells are the script's
 * @param findings one for each of the script's comparisons that the expert has checked
 */
public record Opinion(int scriptCells, List<Finding> findings) {
    /** For the hero. */
    public enum Call {
        EASIER("easier"),
        HARDER("harder"),
        DEPENDS_ON_PLAYER("it depends on the player"),
        UNCLEAR("no clear difference");

        private final String words;

        Call(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }

        /** The expert decides, unless the script says the opposite or is alone in seeing a difference. */
        public static Call of(Call script, Call expert) {
            return script == UNCLEAR || script == expert ? expert : DEPENDS_ON_PLAYER;
        }
    }

    /** One player's comparison, and what it comes to by the metric that can show it. */
    public record Reading(Comparison comparison, String metric, Call call) {
        public static Reading of(Comparison comparison) {
            String metric = comparison.decidingMetric();
            return new Reading(
                    comparison,
                    metric,
                    switch (comparison.verdict(metric).call()) {
                        case HIGHER -> Call.EASIER;
                        case LOWER -> Call.HARDER;
                        case UNCLEAR -> Call.UNCLEAR;
                    });
        }
    }

    public record Finding(Reading script, Reading expert, String text) {
        public Call verdict() {
            return Call.of(script.call(), expert.call());
        }
    }
}
