package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.play.Resolver;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Takes;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.stream.Stream;

/** What is printed on the cards, and what the dice on the table come to. */
public final class VisibleValues {
    // In place of a quantity's column: the stacks of all statuses together, and a pool's pips.
    public static final int STACKS = -1;
    static final int PIPS = -2;

    /** In place of a printed amount that has to be worked out afresh each time. */
    private static final double VARIES = -1;

    final RollOdds odds;

    private final Fight fight;
    private final Board board;
    private final Ring[] rings;
    private final Resolver resolver;
    private final Quantity[] quantities;
    private final int cards;
    private final int columns;
    private final boolean hasSlots;

    /** The effects of each card, and then those of each reward. */
    private final Effects[] texts;

    /** By text, then column from {@link #PIPS}, after a row of zeros for no card. */
    private final double[] printed;

    /** Whether any amount does. Scripts read a dozen amounts for each action, and this one test serves them all. */
    private final boolean varies;

    private final int[] faces;

    /** What a card that is not being played would be paid with. */
    private int assumedPips;

    VisibleValues(Fight fight) {
        Spec spec = fight.spec;
        this.fight = fight;
        board = fight.board;
        rings = board.dice.rings;
        resolver = fight.moves.resolver;
        odds = new RollOdds(fight);
        quantities = spec.quantities().toArray(Quantity[]::new);
        cards = spec.cards().size();
        columns = quantities.length - PIPS;
        hasSlots = spec.hasSlots();
        texts = Stream.concat(
                        spec.cards().stream().map(Card::effects),
                        spec.run().rewards().stream().map(Reward::effects))
                .toArray(Effects[]::new);
        varies = !Stream.of(texts).allMatch(Effects::isFixed);
        printed = new double[(texts.length + 1) * columns];
        for (int text = 0; text < texts.length; text++) {
            boolean fixed = texts[text].isFixed();
            printed[cell(text, STACKS)] = fixed ? workOut(text, STACKS) : VARIES;
            for (Quantity quantity : quantities) {
                printed[cell(text, quantity.column())] =
                        fixed ? workOut(text, quantity.column()) : texts[text].prints(quantity) ? VARIES : 0;
            }
        }

        faces = new int[rings.length];
    }

    private int cell(int text, int column) {
        return (text - Card.NONE) * columns + column - PIPS;
    }

    private double workOut(int text, int column) {
        if (column != STACKS) {
            return texts[text].printed(quantities[column], fight);
        }
        double stacks = 0;
        for (int status = Quantity.BASIC.size(); status < quantities.length; status++) {
            stacks += quantities[status].isStacks() ? workOut(text, status) : 0;
        }
        return stacks;
    }

    /** The card that an action is about, or {@link Card#NONE}. */
    public int card(int action) {
        return switch (Actions.verb(action)) {
            case Verb.PLAY, Verb.ETCH, Verb.CHOOSE, Verb.DRINK, Verb.REMOVE, Verb.UPGRADE -> Verb.card(action);
            case Verb.SCRAPE -> Face.card(named(action));
            case Verb.USE, Verb.NUDGE, Verb.REROLL -> hasSlots ? Card.NONE : Face.card(shownFor(action));
            case Verb.SPEND, Verb.TARGET -> board.playing.card();
            case Verb.PICK, Verb.BUY ->
                fight.spec.run().rewards().get(Verb.card(action)).card();
            default -> Card.NONE;
        };
    }

    /** The face of a scrape. */
    int named(int action) {
        Ring ring = board.dice.ofFace(Verb.place(action));
        return ring.face(Verb.place(action) - ring.offset);
    }

    /** What the die of an action shows. */
    int shownFor(int action) {
        return rings[fight.options.die(action)].shows();
    }

    /** The printed amount of an action's card, or of the reward that it picks. */
    public double printedFor(int action, int column) {
        if (Actions.verb(action) <= Verb.ETCH && !varies) {
            return printed[cell(Verb.card(action), column)];
        }
        int card = card(action);
        if (card != Card.NONE && board.spec.hasMap() && board.isBetween()) {
            return printedAtRest(card, column);
        }
        Takes takes =
                Actions.verb(action) == Verb.PLAY ? fight.spec.cards().get(card).takes() : null;
        assumedPips = takes == null ? 0 : takes.dice() * rings[Verb.place(action)].pips();
        double amount = printed(
                card == Card.NONE && (Actions.verb(action) == Verb.PICK || Actions.verb(action) == Verb.BUY)
                        ? cards + Verb.card(action)
                        : card,
                column);
        assumedPips = 0;
        return amount;
    }

    /** Between fights, a card that takes dice is paid with the mean of the faces that it can take. */
    double printedAtRest(int card, int column) {
        Takes takes = fight.spec.cards().get(card).takes();
        int pips = 0;
        int fitting = 0;
        for (int place = 0; takes != null && place < board.dice.faces(); place++) {
            pips += takes.fits(board.dice.face(place)) ? takes.dice() * Face.pips(board.dice.face(place)) : 0;
            fitting += takes.fits(board.dice.face(place)) ? 1 : 0;
        }
        assumedPips = (pips + fitting / 2) / Math.max(1, fitting);
        double amount = printed(card, column);
        assumedPips = 0;
        return amount;
    }

    public double printed(int card, int column) {
        double amount = printed[cell(card, column)];
        return varies && amount == VARIES ? workOut(card, column) : amount;
    }

    /** The chance that a die picks it at the next roll. */
    public double chanceOfSlot(int slot) {
        return odds.ofSlot(slot);
    }

    int pipsPaid() {
        return board.playing.card() == Card.NONE ? assumedPips : board.playing.pips();
    }

    double shown(int column) {
        if (hasSlots) {
            return board.turn.stage() < Turn.ADJUST ? 0 : fired(column, resolver.read(faces));
        }
        double sum = 0;
        for (long left = board.dice.live() & ~board.dice.lifted(); left != 0; left = Bits.rest(left)) {
            sum += worth(rings[Bits.lowest(left)].shows(), column);
        }
        return sum;
    }

    /** Of a face in a pool. */
    private double worth(int face, int column) {
        return column == PIPS ? Face.pips(face) : printed(Face.card(face), column);
    }

    private double fired(int column, int[] shown) {
        double sum = 0;
        for (int die : resolver.pickers) {
            int picked = resolver.picked(shown[die]);
            sum += picked == Card.NONE ? 0 : printed(picked, column) * resolver.halves(picked, shown) / 2;
        }
        for (int die : resolver.matchers) {
            sum += printed(Face.card(shown[die]), column);
        }
        return sum;
    }

    /** What {@link #shown}, which has just been asked, would gain if one die showed another face. */
    private double gainWith(int column, int die, int face, double now) {
        if (!hasSlots) {
            return worth(face, column) - worth(rings[die].shows(), column);
        }
        int own = faces[die];
        faces[die] = face;
        double then = fired(column, faces);
        faces[die] = own;
        return then - now;
    }

    double gain(int action, int column) {
        if (Actions.verb(action) != Verb.NUDGE) {
            return 0;
        }
        int nudge = Verb.place(action);

        return gainWith(column, nudge / 2, rings[nudge / 2].nudged(Verb.direction(nudge)), shown(column));
    }

    double expected(int action, int column) {
        if (Actions.verb(action) != Verb.REROLL) {
            return 0;
        }
        Ring ring = rings[Verb.place(action)];
        double now = shown(column);
        double gain = 0;
        for (int index = 0; index < ring.size; index++) {
            if (ring.settle(index) == index) {
                gain += ring.chance(index) * gainWith(column, ring.die, ring.face(index), now);
            }
        }
        return gain;
    }
}
