package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the effects that make cards, and those that move them. */
public final class CardEffectsReader {
    private static final String ALL = "all";
    private static final String TOP = "top";
    private static final List<String> PLACES = List.of("draw", "hand", "discard", "exhaust", TOP, "next");

    private static final Key<Setting> CARD =
            Key.of("card", Shapes.NAME, "The card's name.").needed();
    private static final Key<Setting> COPIES =
            Key.of("count", Shapes.AMOUNT, "How many copies.").byDefault("1");
    private static final Key<String> PILE = Key.of(
            "to",
            Shape.word(PLACES),
            "Where they go. Under draw they are shuffled into the draw pile, under top they lie on it, and under next they join the next hand.");
    private static final Keys ADDED = Keys.of(CARD, COPIES, PILE.orElse("discard"));

    private static final Key<Setting> COUNT =
            Key.of("count", Shapes.AMOUNT, "How many cards, or all.").byDefault("1");
    private static final Key<Zone> FROM =
            Key.word("from", Zone.HAND, "Where they are taken from; played is this very card.");
    private static final Key<Effect.Pick> PICK = Key.word(
            "pick",
            Effect.Pick.CHOICE,
            "Whether the player chooses them, chance does, or they come off the top of the draw pile.");
    private static final Key<Setting> WHICH = Shapes.condition("Which cards can be taken, such as card.is.attack.");
    private static final Key<Boolean> OPTIONAL = Key.flag("optional", "Whether the player may take fewer.");
    private static final Keys TAKEN = Keys.of(COUNT, FROM, PICK, WHICH, OPTIONAL);
    private static final Keys MOVED = TAKEN.and(PILE.needed());

    private static final Key<Setting> ADD = Key.of(
            "add",
            Shape.anyOf(Shapes.NAME, Shape.map(ADDED)),
            "Adds new cards for this fight: one by its name, or a map.");
    private static final Key<Setting> MOVE = Key.of("move", Shape.map(MOVED), "Moves cards from one pile to another.");

    static final Keys KEYS = Keys.of(
            ADD,
            Key.of(
                    "discard",
                    Shape.anyOf(Shapes.AMOUNT, Shape.map(TAKEN)),
                    "Discards so many cards of the player's choice; or a map."),
            Key.of(
                    "exhaust",
                    Shape.anyOf(Shapes.AMOUNT, Shape.map(TAKEN)),
                    "Exhausts so many cards of the player's choice; or a map."),
            MOVE);

    private final Names names;
    private final FormulaReader formulas;
    private final List<Effect.MoveCards> moves = new ArrayList<>();

    CardEffectsReader(Names names, FormulaReader formulas) {
        this.names = names;
        this.formulas = formulas;
    }

    public List<Effect.MoveCards> moves() {
        return List.copyOf(moves);
    }

    Effect read(String word, Setting value, Scope scope) {
        if (word.equals(ADD.name())) {
            Setting add = ADDED.check(Shapes.spelt(value, CARD));
            return new Effect.AddCards(
                    Shapes.indexOf(CARD.in(add), names.deck()),
                    COPIES.at(add).map(count -> formulas.amount(count, scope)).orElse(Amount.of(1)),
                    destination(PILE.find(add).orElse("discard")),
                    value.location());
        }
        if (word.equals(MOVE.name())) {
            return move(MOVED.check(value), destination(PILE.in(value)), scope);
        }
        if (Shapes.isWord(value, "true")) {
            throw value.error("this effect takes a number of cards; for the card itself, write '" + word
                    + ": true' beside its cost");
        }
        return move(TAKEN.check(Shapes.spelt(value, COUNT)), destination(word), scope);
    }

    private static Effect.Destination destination(String place) {
        return new Effect.Destination(
                place.equals(TOP) ? Zone.DRAW : Zone.valueOf(place.toUpperCase(Locale.ROOT)), place.equals(TOP));
    }

    private Effect move(Setting move, Effect.Destination to, Scope scope) {
        Zone from = FROM.in(move);
        if (PICK.in(move) == Effect.Pick.TOP && from != Zone.DRAW) {
            move.report(PICK.get(move).error("only the draw pile has a top; write 'from: draw'"));
        }
        if (OPTIONAL.in(move) && PICK.in(move) != Effect.Pick.CHOICE) {
            move.report(OPTIONAL.get(move).error("this goes only with 'pick: choice'"));
        }
        if (from == to.zone() && !to.onTop()) {
            move.report("the cards would go where they came from; say where they are with 'from'");
        }
        moves.add(new Effect.MoveCards(
                moves.size(),
                COUNT.at(move)
                        .map(count ->
                                Shapes.isWord(count, ALL) ? Amount.of(Spec.MAX_NUMBER) : formulas.amount(count, scope))
                        .orElse(Amount.of(1)),
                from,
                to,
                PICK.in(move),
                formulas.condition(WHICH, move, Scope.SIDES.and(Topic.CARD)),
                OPTIONAL.in(move),
                move.location()));
        return moves.get(moves.size() - 1);
    }
}
