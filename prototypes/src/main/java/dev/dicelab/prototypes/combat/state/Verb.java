package dev.dicelab.prototypes.combat.state;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The verbs of a fight, and the packing of an action into an int: its verb, then a card and a place. A part that a verb
 * lacks is 0.
 *
 * <p>A place is a slot or a die for {@code play}; a face, counted through all the dice, for {@code etch} and
 * {@code scrape}; a die and a direction for {@code nudge}; a unit for {@code target}; and otherwise a die.
 */
public final class Verb {
    public static final List<String> WORDS = List.of(
            "play", "etch", "scrape", "roll", "nudge", "reroll", "resolve", "pick", "skip", "use", "spend", "target",
            "choose", "end", "drink", "go", "buy", "remove", "upgrade");

    public static final int PLAY = 0;
    public static final int ETCH = 1;
    public static final int SCRAPE = 2;
    public static final int ROLL = 3;
    public static final int NUDGE = 4;
    public static final int REROLL = 5;
    public static final int RESOLVE = 6;
    public static final int PICK = 7;
    public static final int SKIP = 8;
    public static final int USE = 9;
    public static final int SPEND = 10;
    public static final int TARGET = 11;
    public static final int CHOOSE = 12;
    public static final int END = 13;
    public static final int DRINK = 14;
    public static final int GO = 15;
    public static final int BUY = 16;
    public static final int REMOVE = 17;
    public static final int UPGRADE = 18;
    public static final int COUNT = 19;

    // The directions of a nudge.
    public static final int FORWARD = 0;
    public static final int BACK = 1;

    private static final int PLACE_BITS = 11;
    public static final int MAX_PLACES = 1 << PLACE_BITS;

    private Verb() {}

    /** For {@code pick} and {@code buy} a reward takes the place of the card, and for {@code go} a room. */
    public static int action(int verb, int card, int place) {
        return Actions.of(verb, card << PLACE_BITS | place);
    }

    public static int nudge(int die, int direction) {
        return action(NUDGE, 0, 2 * die + direction);
    }

    public static int card(int action) {
        return Actions.detail(action) >>> PLACE_BITS;
    }

    public static int place(int action) {
        return action & (MAX_PLACES - 1);
    }

    public static int direction(int nudge) {
        return nudge & 1;
    }

    /** Those that a prototype's rules have. */
    public static List<String> inPlay(Spec spec) {
        Set<String> verbs = new HashSet<>(spec.hasSlots() ? List.of("roll", "resolve") : List.of("end"));
        spec.rules().inForce().forEach(rule -> verbs.add(rule.name()));
        verbs.addAll(spec.hasMap() ? ofMap(spec) : List.of());
        List<Card> cards = spec.cardsInPlay().toList();
        Map<String, Boolean> others = Map.of(
                "play",
                spec.hasSlots()
                        || cards.stream()
                                .anyMatch(card -> card.kind() != Card.Kind.FACE
                                        && card.kind() != Card.Kind.POTION
                                        && (card.copies() > 0 || spec.hasMap())),
                "drink",
                spec.hasPotions(),
                "roll",
                spec.rules().together(),
                "pick",
                offers(spec),
                "skip",
                offers(spec) || spec.inPlay().effects(Effect.MoveCards.class).anyMatch(Effect.MoveCards::optional),
                "use",
                spec.hasPool() && (verbs.contains("etch") || spec.givenFaces().anyMatch(Face::isEtched)),
                "spend",
                cards.stream().map(Card::takes).anyMatch(takes -> takes != null && takes.dice() > 1 && !takes.equal()),
                "target",
                spec.hasCrowds(),
                "choose",
                spec.hasChoices());
        return WORDS.stream()
                .filter(verb -> verbs.contains(verb) || others.getOrDefault(verb, false))
                .toList();
    }

    private static boolean offers(Spec spec) {
        return !spec.hasMap()
                && !spec.run().rewards().isEmpty()
                && spec.encounters().size() > 1;
    }

    private static List<String> ofMap(Spec spec) {
        RunMap map = spec.map();
        boolean offers = spec.inPlay().has(Effect.Offer.class)
                || map.rooms().stream().anyMatch(room -> !room.rewards().isEmpty());
        Map<String, Boolean> verbs = new HashMap<>(Map.of(
                "go",
                map.floors().stream().anyMatch(floor -> floor.doors().size() > 1 && floor.draw() != 1),
                "pick",
                offers
                        || map.rooms().stream()
                                .anyMatch(room -> !room.choices().isEmpty()
                                        || !room.events().isEmpty()),
                "buy",
                map.longestStock() > 0,
                "skip",
                offers || map.longestStock() > 0));
        Effect.Chore.ALL.forEach(chore -> verbs.put(Setting.word(chore), spec.asks(chore)));
        return WORDS.stream().filter(verb -> verbs.getOrDefault(verb, false)).toList();
    }
}
