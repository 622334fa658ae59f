package dev.dicelab.lab.results;

/**
 * What the script and the expert make of one change.
 *
 * @param cell the id of the script's cell, as is {@code against}
 * @param scriptMetric the metric that the script's call rests on
 */
public record Finding(
        String cell,
        String against,
        Call script,
        Call expert,
        Call verdict,
        String text,
        String expertCell,
        String scriptMetric,
        String expertMetric) {
    /** For the hero. */
    public enum Call {
        EASIER,
        HARDER,
        DEPENDS_ON_PLAYER,
        UNCLEAR;

        /** What one player's comparison comes to, by the metric that can show it. */
        public static Call of(Comparison comparison) {
            return switch (comparison.verdict(comparison.decidingMetric()).call()) {
                case HIGHER -> EASIER;
                case LOWER -> HARDER;
                case UNCLEAR -> UNCLEAR;
            };
        }

        /** The expert decides, unless the script says the opposite or is alone in seeing a difference. */
        public static Call of(Call script, Call expert) {
            return script == UNCLEAR || script == expert ? expert : DEPENDS_ON_PLAYER;
        }
    }
}
