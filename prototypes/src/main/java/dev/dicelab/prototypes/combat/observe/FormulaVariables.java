package dev.dicelab.prototypes.combat.observe;

import static dev.dicelab.prototypes.combat.observe.TableVariables.board;

import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names that only a prototype's own formulas can read: those of the card, blow, die or face that is at work. */
public final class FormulaVariables {
    public static final Variable INCOMING =
            variable("incoming", (view, owner) -> ((ObservedFight) view).lookahead.incomingNow());
    public static final Variable AMOUNT = variable("amount", (view, owner) -> board(view).subject.amount);
    public static final Variable DEALT =
            variable("dealt", (view, owner) -> (double) board(view).playing.dealt());
    public static final Variable PIPS = variable("pips", (view, owner) -> ((ObservedFight) view).visible.pipsPaid());

    /** Until the card is played, it is what the card would take. */
    public static final Variable X = variable(
            "X",
            (view, owner) -> board(view).playing.card() == Card.NONE
                    ? board(view).turn.energy()
                    : board(view).playing.x());

    public static final List<Variable> FACE = List.of(
            variable("face", (view, owner) -> board(view).subject.face + 1),
            variable("face.etched", (view, owner) -> Face.isEtched(face(view)) ? 1 : 0),
            variable("face.base", (view, owner) -> Face.isBase(face(view)) ? 1 : 0),
            variable("face.blank", (view, owner) -> face(view) == Face.BLANK ? 1 : 0),
            variable("face.shown", (view, owner) -> ring(view).shown() == board(view).subject.face ? 1 : 0),
            variable("face.pips", (view, owner) -> ring(view).role == CombatDie.Role.POOL ? Face.pips(face(view)) : 0),
            variable("odds", (view, owner) -> ring(view).chance(board(view).subject.face)));

    public static final List<Variable> USES = IntStream.range(0, Verb.COUNT)
            .mapToObj(verb -> variable("uses." + Verb.WORDS.get(verb), (view, owner) ->
                    (double) board(view).progress.uses(verb)))
            .toList();

    private static final List<Variable> DIE = List.of(
            variable("die", (view, owner) -> DiceVariables.code(ring(view).role)),
            variable("die.pips", (view, owner) -> ring(view).pips()),
            variable(CombatDie.NUMBER, new Variable.Fixed(DiceVariables.code(CombatDie.Role.PICKS))),
            variable(CombatDie.ELEMENT, new Variable.Fixed(DiceVariables.code(CombatDie.Role.MATCHES))));

    private FormulaVariables() {}

    public static Stream<Variable> die(Names names) {
        return Stream.concat(
                DIE.stream(),
                NamedSets.ofDice(names).entrySet().stream()
                        .map(set ->
                                variable("die.is." + set.getKey(), new DiceVariables.Among(set.getValue(), false))));
    }

    private static Variable variable(String name, Variable.Reading reading) {
        return TableVariables.position(name, "", reading);
    }

    private static Ring ring(View view) {
        return board(view).dice.rings[board(view).subject.die];
    }

    private static int face(View view) {
        return ring(view).face(board(view).subject.face);
    }
}
