package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The names that a combat script can read. */
final class CombatVariables {
    private static final List<String> WITH_PLACE = List.of("play", "etch", "scrape");
    private static final List<String> WITH_CARD = List.of("play", "etch", "scrape", "pick");

    /** What any formula can read too. */
    static final List<Variable> TABLE = table();

    static final Variable INCOMING = position(
            "incoming",
            "Damage of the shown intent if nothing more fires, before Block.",
            (view, action) -> fight(view).forecast.incoming());

    /** Made once, since variables are equal only if their readings are the same. */
    private static final List<Variable> CHOICES =
            Stream.concat(roll(), actions()).toList();

    private CombatVariables() {}

    static List<Variable> of(Setup setup) {
        Pieces pieces = setup.pieces();
        return Stream.of(
                        TABLE.stream(),
                        side(Target.HERO, pieces),
                        side(Target.ENEMY, pieces),
                        Stream.of(INCOMING),
                        card(pieces, true),
                        setup.isRun() ? cardNames(pieces, true) : Stream.<Variable>empty(),
                        CHOICES.stream())
                .flatMap(Function.identity())
                .toList();
    }

    private static List<Variable> table() {
        List<Variable> table = new ArrayList<>(List.of(
                position("turn", "The turn of this fight, from 1.", (view, action) -> fight(view).turn),
                position("energy", "Energy left.", (view, action) -> fight(view).energy),
                position(
                        "emptySlots",
                        "Slots with no card.",
                        (view, action) -> fight(view).emptySlots()),
                // The hand is discarded before an intent fires.
                position(
                        "hand",
                        "Cards in the hand.",
                        (view, action) -> fight(view).forecast.isRunning()
                                ? 0
                                : fight(view).deck.handSize()),
                position(
                        "deck.size",
                        "The hero's cards that are not etched.",
                        (view, action) -> fight(view).deck.size()),
                position(
                        "run.fight",
                        "Which fight of the run this is, from 1.",
                        (view, action) -> fight(view).journey.encounter + 1),
                position(
                        "run.fights",
                        "How many fights the run has.",
                        (view, action) -> fight(view).setup.enemies().size()),
                position(
                        "enemy.phase", "The enemy's phase, from 1.", (view, action) -> fight(view).tactics.phase + 1)));
        table.addAll(faces("etched", Ring::etchedFaces));
        table.addAll(faces("written", Ring::written));
        table.addAll(faces("blank", ring -> ring.size() - ring.written()));
        return List.copyOf(table);
    }

    private static List<Variable> faces(String kind, ToIntFunction<Ring> count) {
        return List.of(
                position(
                        "faces." + kind,
                        "How many faces of both dice are " + kind + ".",
                        (view, action) -> count.applyAsInt(fight(view).number) + count.applyAsInt(fight(view).element)),
                position(
                        "number." + kind,
                        "The same of the number die.",
                        (view, action) -> count.applyAsInt(fight(view).number)),
                position(
                        "element." + kind,
                        "The same of the element die.",
                        (view, action) -> count.applyAsInt(fight(view).element)));
    }

    static Stream<Variable> side(Target target, Pieces pieces) {
        String name = Setting.word(target);
        String whose = "The " + name + "'s ";
        return Stream.concat(
                Stream.of(position(name + ".maxHp", whose + "most HP.", new Readings.MaxHp(target))),
                pieces.quantities().stream()
                        .filter(Quantity::isHeld)
                        .map(quantity -> position(
                                name + "." + quantity.heldWord(),
                                whose + heading(quantity) + ".",
                                new Readings.Held(target, quantity))));
    }

    private static String heading(Quantity quantity) {
        String word = quantity.word();
        String capital = word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
        return switch (quantity.type()) {
            case HEAL -> "HP";
            case WEAK, VULNERABLE, FRAIL -> "turns of " + capital;
            case COUNTER -> "counter " + word;
            default -> capital;
        };
    }

    static Stream<Variable> card(Pieces pieces, boolean ofAction) {
        return Stream.concat(
                Stream.of(new Variable("card.cost", "The card's own cost.", WITH_CARD, new Readings.Cost(ofAction))),
                pieces.quantities().stream()
                        .map(quantity -> new Variable(
                                printed(quantity),
                                "The card's printed " + quantity.word() + ".",
                                WITH_CARD,
                                new Readings.Printed(quantity, ofAction))));
    }

    /** {@code card.is.NAME}, for every card and every element. */
    static Stream<Variable> cardNames(Pieces pieces, boolean ofAction) {
        Map<String, BitSet> named = new LinkedHashMap<>();
        pieces.elements().forEach(element -> named.put(asWord(element), new BitSet()));
        for (int card = 0; card < pieces.cards().size(); card++) {
            for (String name : List.of(
                    pieces.cards().get(card),
                    pieces.elements().get(pieces.cardElements().get(card)))) {
                named.computeIfAbsent(asWord(name), word -> new BitSet()).set(card);
            }
        }
        return named.entrySet().stream()
                .map(entry -> new Variable(
                        "card.is." + entry.getKey(),
                        "Whether the card has this name or element.",
                        WITH_CARD,
                        new Readings.Among(entry.getValue(), ofAction)));
    }

    private static String asWord(String name) {
        return name.replaceAll("[^\\p{L}\\p{M}\\p{N}_]", "_");
    }

    private static Stream<Variable> roll() {
        return Stream.of(
                position(
                        "shown.damage",
                        "After the roll: printed damage of what would fire, with its multiplier.",
                        (view, action) -> sight(view).shown(Quantity.DAMAGE)),
                position(
                        "shown.block",
                        "The same for Block.",
                        (view, action) -> sight(view).shown(Quantity.BLOCK)),
                position("number", "A constant to compare 'die' with.", (view, action) -> Move.NUMBER),
                position("element", "A constant to compare 'die' with.", (view, action) -> Move.ELEMENT));
    }

    private static Stream<Variable> actions() {
        List<String> withDie = List.of("etch", "scrape", "nudge", "reroll");
        List<String> nudge = List.of("nudge");
        return Stream.of(
                new Variable(
                        "cost",
                        "The action's whole cost.",
                        Move.VERBS,
                        (view, action) -> fight(view).options.cost(action)),
                new Variable(
                        "die",
                        "Which die: 'number' or 'element'.",
                        withDie,
                        (view, action) -> sight(view).die(action)),
                new Variable(
                        "die.written",
                        "How many written faces that die has.",
                        withDie,
                        (view, action) -> sight(view).die(action) < 0
                                ? 0
                                : fight(view).ring(Move.die(action)).written()),
                new Variable(
                        "die.etched",
                        "How many etched faces that die has.",
                        withDie,
                        (view, action) -> sight(view).die(action) < 0
                                ? 0
                                : fight(view).ring(Move.die(action)).etchedFaces()),
                new Variable(
                        "face.etched",
                        "Whether the face holds a card.",
                        List.of("scrape"),
                        (view, action) -> Actions.verb(action) == Move.SCRAPE
                                        && sight(view).card(action) != Card.NONE
                                ? 1
                                : 0),
                new Variable(
                        "next.etched",
                        "Whether the next written face forward holds a card.",
                        List.of("etch", "scrape"),
                        (view, action) -> sight(view).nextIsEtched(action) ? 1 : 0),
                new Variable(
                        "odds",
                        "Chance that the slot is picked, or that the face shows.",
                        WITH_PLACE,
                        (view, action) -> sight(view).odds(action)),
                new Variable(
                        "known",
                        "Whether a visible landing comes to that slot or face.",
                        WITH_PLACE,
                        (view, action) -> sight(view).known(action) ? 1 : 0),
                new Variable(
                        "gain",
                        "What the nudge adds to shown.damage.",
                        nudge,
                        (view, action) -> sight(view).gain(action, Quantity.DAMAGE)),
                new Variable(
                        "gain.block",
                        "What the nudge adds to shown.block.",
                        nudge,
                        (view, action) -> sight(view).gain(action, Quantity.BLOCK)),
                new Variable(
                        "expected",
                        "What the reroll adds to shown.damage, on average.",
                        List.of("reroll"),
                        (view, action) -> sight(view).expected(action, Quantity.DAMAGE)),
                new Variable(
                        "expected.block",
                        "The same for shown.block.",
                        List.of("reroll"),
                        (view, action) -> sight(view).expected(action, Quantity.BLOCK)),
                new Variable(
                        "known.multiplier",
                        "The card's multiplier under a visible landing of the element die; else 1.",
                        List.of("play", "etch"),
                        (view, action) -> sight(view).knownMultiplier(action)),
                new Variable(
                        "copies.here",
                        "How many faces of that die hold this card.",
                        List.of("etch", "scrape"),
                        (view, action) -> sight(view).copies(action, true)),
                new Variable(
                        "copies.other",
                        "How many faces of the other die do.",
                        List.of("etch", "scrape"),
                        (view, action) -> sight(view).copies(action, false)));
    }

    /** The name of the variable for a card's printed amount. */
    static String printed(Quantity quantity) {
        return "card." + quantity.word();
    }

    private static Variable position(String name, String meaning, Variable.Reading reading) {
        return new Variable(name, meaning, List.of(), reading);
    }

    private static Fight fight(View view) {
        return (Fight) view;
    }

    private static Sight sight(View view) {
        return fight(view).sight;
    }
}
