package dev.dicelab.lab.results;

import dev.dicelab.lab.json.Fields.IfPresent;
import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.json.Fields.UnlessEmpty;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a hunt has found and confirmed.
 *
 * @param cards the cards, equipment, rewards or relics that it is about
 * @param verb the one that it is about, or that its player does without
 * @param against the card that it was compared with, if it was one
 * @param moves those that repeat in a loop
 * @param file a prototype that has it, to save beside the one that was hunted
 */
public record Discovery(
        Kind kind,
        @OneLine List<String> cards,
        String text,
        @OneLine Estimate size,
        Unit unit,
        @IfPresent @Nullable String verb,
        @IfPresent @Nullable String against,
        @UnlessEmpty List<String> moves,
        String file,
        String replay) {

    /** The most alarming comes first. */
    public enum Kind {
        LOOP,
        COMBO,
        DOMINANT,
        SPIKE,
        DEAD,
        OUTCLASSED
    }

    public enum Unit {
        /** Of swing. */
        HP,
        /** Of the games, for a loop; of the fights, for a spike. */
        SHARE
    }
}
