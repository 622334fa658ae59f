package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Takes;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What can be read of a card: that of a script's action, or the one that a formula is about. */
public final class CardVariables {
    private CardVariables() {}

    /** The name of the variable for a card's printed amount. */
    public static String printed(Quantity quantity) {
        return "card." + quantity.word();
    }

    /** With no verbs, they are for a formula. */
    public static Stream<Variable> of(Names names, List<String> verbs) {
        boolean ofAction = !verbs.isEmpty();
        List<Variable> all = new ArrayList<>();
        all.add(new Variable("card.cost", "The card's own cost.", verbs, new Cost(ofAction)));
        for (Quantity quantity :
                names.quantities().stream().filter(Quantity::canBeGiven).toList()) {
            String what = quantity.type() == Quantity.Type.STATUS ? "stacks of this status" : quantity.word();
            all.add(new Variable(
                    printed(quantity),
                    "The card's printed " + what + ".",
                    verbs,
                    new Printed(quantity.column(), ofAction)));
        }
        all.add(new Variable(
                "card.stacks",
                "Its printed stacks of all statuses together.",
                verbs,
                new Printed(VisibleValues.STACKS, ofAction)));
        all.add(new Variable(
                "card.countdown",
                "The pips that its countdown starts from; 0 if it has none.",
                verbs,
                new Countdown(ofAction)));
        Map<String, BitSet> sets = NamedSets.ofCards(names);
        Stream.concat(names.elements().stream(), Card.Keyword.FLAGS.stream().map(Setting::word))
                .forEach(word -> sets.putIfAbsent(ExprParser.asName(word), new BitSet()));
        sets.forEach((word, cards) -> all.add(new Variable(
                "card.is." + word,
                "Whether the card has this name, type, tag, keyword or element.",
                verbs,
                new Among(cards, ofAction))));
        return all.stream();
    }

    /** Whether it gives the same for a card in every position. */
    static boolean isPrinted(Variable.Reading reading, Spec spec) {
        return reading instanceof Printed
                ? spec.cards().stream().allMatch(card -> card.effects().isFixed())
                : reading instanceof Cost || reading instanceof Among || reading instanceof Countdown;
    }

    private static int card(View view, int action, boolean ofAction) {
        ObservedFight fight = (ObservedFight) view;
        return ofAction ? fight.visible.card(action) : fight.board.subject.card;
    }

    private record Printed(int column, boolean ofAction) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            ObservedFight fight = (ObservedFight) view;
            return ofAction
                    ? fight.visible.printedFor(action, column)
                    : fight.visible.printed(fight.board.subject.card, column);
        }
    }

    private record Cost(boolean ofAction) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            int card = card(view, action, ofAction);
            return card == Card.NONE ? 0 : ((Fight) view).spec.cards().get(card).cost();
        }
    }

    private record Countdown(boolean ofAction) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            int card = card(view, action, ofAction);
            Takes takes = card == Card.NONE
                    ? null
                    : ((Fight) view).spec.cards().get(card).takes();
            return takes == null ? 0 : takes.countdown();
        }
    }

    private record Among(BitSet cards, boolean ofAction) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            int card = card(view, action, ofAction);
            return card != Card.NONE && cards.get(card) ? 1 : 0;
        }
    }
}
