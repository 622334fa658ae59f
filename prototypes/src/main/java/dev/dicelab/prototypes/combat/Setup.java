package dev.dicelab.prototypes.combat;

import dev.dicelab.core.expr.OwnMetrics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Everything that a combat file says, checked. Elements and cards are known by their positions in these lists.
 *
 * @param enemies one for a single fight; for a run, its encounters in order
 * @param passives those of the hero, the counters and every enemy
 * @param scratchSize the working space that the largest term of dice needs
 * @param nesting how deep any intent has effects within effects
 * @param notices what the readers found valid but probably not meant
 */
record Setup(
        int maxTurns,
        Pieces pieces,
        Hero hero,
        Energy energy,
        Dice dice,
        List<Card> cards,
        List<Enemy> enemies,
        List<Passive> passives,
        Rules rules,
        boolean isRun,
        RunPlan run,
        OwnMetrics metrics,
        int scratchSize,
        int nesting,
        List<String> notices) {

    /** A face in a word: a slot, an element, a card in square brackets, or "-" for a blank. */
    String faceName(int die, int face) {
        if (Face.isEtched(face)) {
            return "[" + cards.get(Face.card(face)).name() + "]";
        }
        if (face == Face.BLANK) {
            return "-";
        }
        if (face == Face.WILD) {
            return "wild";
        }
        return die == Move.NUMBER ? Integer.toString(face + 1) : elements().get(face);
    }

    int slots() {
        return pieces.slots();
    }

    List<String> elements() {
        return pieces.elements();
    }

    List<Counter> counters() {
        return pieces.counters();
    }

    List<Quantity> quantities() {
        return pieces.quantities();
    }

    /** Every effect of one kind, wherever in the file it is. */
    <T extends Effect> Stream<T> effects(Class<T> kind) {
        return Stream.of(
                        cards.stream().map(Card::effects),
                        Stream.ofNullable(rules.doubles()),
                        passives.stream().map(Passive::effects),
                        run.rewards().stream().map(RunPlan.Reward::effects),
                        enemies.stream().flatMap(Enemy::intents),
                        enemies.stream()
                                .flatMap(enemy -> enemy.phases().stream())
                                .map(Enemy.Phase::effects))
                .flatMap(Function.identity())
                .flatMap(effects -> effects.all(kind));
    }

    /** The hero, who draws {@code hand} cards each turn. */
    record Hero(Health health, int hand, List<Passive> passives) {}

    record Energy(int base, int perEmptySlot, boolean carry, int start, int max) {
        /** With what effects have given or taken since the last turn's resolve. */
        int atUpkeep(int left, int emptySlots, long owed) {
            return within(base + (long) perEmptySlot * emptySlots + (carry ? left : 0) + owed);
        }

        int within(long energy) {
            return (int) Math.max(0, Math.min(max, energy));
        }
    }

    /** What a die does when it lands on a blank. */
    enum Blanks {
        TUMBLE,
        MISS,
        RELAND
    }

    /** The starting faces of the two dice, in ring order, as {@link Face} codes. */
    record Dice(List<Integer> number, List<Integer> element, Blanks blanks) {
        List<Integer> faces(int die) {
            return die == Move.NUMBER ? number : element;
        }
    }
}
