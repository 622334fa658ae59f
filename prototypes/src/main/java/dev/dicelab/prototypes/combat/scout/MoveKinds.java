package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Optional;

/** Names the kind of a move, so that two players' moves can be counted side by side. */
public final class MoveKinds {
    private MoveKinds() {}

    /** The verb, with its card and its die. Moves that only carry the turn on have none. */
    public static Optional<String> of(Fight fight, int action) {
        int verb = Actions.verb(action);
        String word = Verb.WORDS.get(verb);
        return switch (verb) {
            case Verb.PLAY, Verb.CHOOSE -> Optional.of(word + " " + card(fight, action));
            case Verb.ETCH -> Optional.of(word + " " + card(fight, action) + " on " + die(fight, action));
            case Verb.SCRAPE, Verb.NUDGE, Verb.REROLL, Verb.USE -> Optional.of(word + " " + die(fight, action));
            case Verb.PICK, Verb.SKIP -> Optional.of(fight.describe(action));
            default -> Optional.empty();
        };
    }

    private static String card(Fight fight, int action) {
        return fight.spec.cards().get(Verb.card(action)).name();
    }

    private static String die(Fight fight, int action) {
        return "the " + fight.spec.dice().get(fight.options.die(action)).kind() + " die";
    }
}
