package dev.dicelab.lab.hunt;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;

/** Writes the figures of a finding's sentence. */
final class Amounts {
    private Amounts() {}

    /** Two digits are all that a reader needs. */
    static String plain(double amount) {
        return Math.abs(amount) >= 10
                ? Numbers.grouped(Math.round(amount))
                : Numbers.plain(Math.rint(10 * amount) / 10 + 0.0, 2);
    }

    /** "42 HP (38 to 46)". */
    static String hp(Estimate size) {
        return plain(size.value()) + " HP"
                + (size.halfWidth() == 0 ? "" : " (" + plain(size.low()) + " to " + plain(size.high()) + ")");
    }

    /** "12% (9 to 15)". */
    static String share(Estimate size) {
        return percent(size.value()) + "% (" + percent(size.low()) + " to " + percent(size.high()) + ")";
    }

    /** Near the top, a whole number would say "always". */
    private static String percent(double share) {
        return share > 0.99 ? Numbers.plain(Math.floor(1000 * share) / 10, 4) : plain(100 * share);
    }

    static String names(List<String> cards) {
        return Words.list(cards, "and");
    }

    /** The end of a sentence about a player who is forbidden some verbs. */
    static String forPlayer(List<String> without) {
        return without.isEmpty() ? "" : ", for a player who does not " + Words.list(without, "or");
    }
}
