package dev.dicelab.core.hunt;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.settings.Change;
import java.util.List;
import java.util.Map;

/** The ability of a {@link Game} of one seat to be played with any choice of its pieces, so that it can be hunted. */
public interface Drafted extends Game {
    List<Piece> pieces();

    /** What a file that extends this prototype must say, for the hero to have just this build. It has no duds. */
    List<Change> changesFor(Build build);

    /** The same rules with that build. */
    Drafted with(Build build);

    /** The verbs that the rules have, and that a player can do without. */
    List<String> optionalVerbs();

    /** By a card's name, those that are printed as no worse in any respect, and as better in one. */
    Map<String, List<String>> betters();

    /** For one thread. */
    MoveTraits newTraits();

    Gauges gauges();
}
