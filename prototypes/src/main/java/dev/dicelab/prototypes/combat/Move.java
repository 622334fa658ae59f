package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import java.util.List;

/** Packs a combat action into an int: its verb, then a card, a die and a place. A part that a verb lacks is 0. */
final class Move {
    static final List<String> VERBS =
            List.of("play", "etch", "scrape", "roll", "nudge", "reroll", "resolve", "pick", "skip");
    static final int PLAY = 0;
    static final int ETCH = 1;
    static final int SCRAPE = 2;
    static final int ROLL = 3;
    static final int NUDGE = 4;
    static final int REROLL = 5;
    static final int RESOLVE = 6;
    static final int PICK = 7;
    static final int SKIP = 8;

    static final List<String> DICE = List.of("number", "element");
    static final int NUMBER = 0;
    static final int ELEMENT = 1;

    /** The places of a nudge. */
    static final int FORWARD = 0;

    static final int BACK = 1;

    private Move() {}

    static int of(int verb, int card, int die, int place) {
        return Actions.of(verb, card << 11 | die << 10 | place);
    }

    /** The nudges are numbered from 0 to 3, in the rules' order. */
    static int nudge(int number) {
        return of(NUDGE, 0, number >>> 1, number & 1);
    }

    /** A reward takes the place of the card. */
    static int pick(int reward) {
        return of(PICK, reward, 0, 0);
    }

    static int reward(int action) {
        return card(action);
    }

    static int withCard(int action, int card) {
        return (action & ~(0x1FFF << 11)) | card << 11;
    }

    static int card(int action) {
        return Actions.detail(action) >>> 11;
    }

    static int die(int action) {
        return action >>> 10 & 1;
    }

    /** A slot, a face, or a nudge's direction. */
    static int place(int action) {
        return action & 0x3FF;
    }
}
