package dev.dicelab.prototypes.combat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;

/** What the shown faces make fire, and with which multiplier. */
final class Resolver {
    private final Fight fight;
    private final Rules rules;
    private final Herald herald;
    /** By element, the elements that are opposite to it. */
    private final BitSet[] opposites;
    /** By card, after a 0 for no card. */
    private final int[] elements;
    /** By card. */
    private final Effects[] effects;

    private final int[] slots;

    private final boolean wheel;
    private final int onMatch;
    private final int lessOnMiss;

    Resolver(Fight fight, Herald herald) {
        this.fight = fight;
        this.rules = fight.setup.rules();
        this.herald = herald;
        opposites = Stream.generate(BitSet::new)
                .limit(fight.setup.elements().size())
                .toArray(BitSet[]::new);
        rules.opposites().forEach(pair -> opposites[pair.get(0)].set(pair.get(1)));
        slots = fight.slots;
        effects = Stream.of(fight.cards).map(Card::effects).toArray(Effects[]::new);
        elements = new int[fight.cards.length + 1];
        Arrays.setAll(elements, i -> i == 0 ? 0 : fight.cards[i - 1].element());
        boolean bothMatch = rules.resolution() == Rules.Resolution.BOTH_MATCH;
        wheel = !bothMatch && !rules.opposites().isEmpty();
        onMatch = bothMatch ? Fighter.SINGLE : Fighter.DOUBLE;
        lessOnMiss = onMatch - (bothMatch ? 0 : Fighter.SINGLE);
    }

    /** The faces are read once, so an effect that changes the dice does not change what else fires. */
    void resolve(int numberFace, int elementFace) {
        int picked = picked(numberFace);
        int halves = halves(picked, elementFace);
        if (halves > 0) {
            if (fight.hasPassives && halves == onMatch) {
                fight.triggers.onAction(Cue.MATCH, picked, 0);
            }
            fire(picked, halves);
            if (Face.isBase(numberFace)) {
                fight.setSlot(numberFace, Card.NONE);
                fight.deck.discard(picked);
            }
        }
        if (Face.isEtched(elementFace)) {
            fire(Face.card(elementFace), Fighter.SINGLE);
            Effects doubles = rules.doubles();
            if (doubles != null && elementFace == numberFace && !fight.isDecided()) {
                herald.tell(Herald.BONUS, 0, 0, 0);
                fight.caster.fire(doubles, Fighter.SINGLE, fight.hero, Herald.BY_DOUBLES);
            }
        }
    }

    private void fire(int card, int halves) {
        if (herald.isWanted(Herald.FIRE) && !fight.isDecided()) {
            herald.tell(Herald.FIRE, card, halves, 0);
        }
        fight.caster.fire(effects[card], halves, fight.hero, card);
    }

    /** The card that a face of the number die picks, or {@link Card#NONE}. */
    int picked(int numberFace) {
        return Face.isBase(numberFace) ? slots[numberFace] : Face.card(numberFace);
    }

    /** The multiplier of a picked card under a face of the element die, in halves; 0 if it does not fire. */
    int halves(int card, int elementFace) {
        // All by arithmetic, since each case is about as likely as not and a branch would often be mispredicted.
        int own = elements[card + 1];
        int onFace = Face.card(elementFace);
        int given = elements[onFace + 1] | (elementFace & onFace >> 31);
        int miss = (-((given ^ own) & Integer.MAX_VALUE) & -((given ^ Face.WILD) & Integer.MAX_VALUE)) >> 31;
        if (wheel && miss != 0 && card != Card.NONE && given != Face.BLANK && opposites[own].get(given)) {
            return Fighter.HALF;
        }
        return (onMatch - (lessOnMiss & miss)) & ~(card >> 31);
    }
}
