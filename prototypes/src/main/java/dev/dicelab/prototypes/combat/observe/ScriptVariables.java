package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.grid.Gridded;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.play.Options;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** All the names that a combat script can read. */
public final class ScriptVariables {
    private static final List<String> WITH_CARD = List.of(
            "play", "etch", "scrape", "pick", "use", "spend", "target", "choose", "drink", "buy", "remove", "upgrade");
    private static final List<String> MOVES = List.of("play", "resolve", "use", "spend", "target", "choose", "drink");

    static final Variable INCOMING = TableVariables.position(
            "incoming",
            "Damage that would come at the hero if the turn ended now, before Block.",
            (view, action) -> ((ObservedFight) view).lookahead.incoming());

    private static final Variable COST = new Variable(
            "cost", "The action's whole cost.", Verb.WORDS, (view, action) -> ((Fight) view).options.cost(action));

    private static final Variable KEEPS = new Variable(
            "choice.keeps",
            "Whether the chosen card goes to a hand or the draw pile.",
            List.of("choose", "skip"),
            (view, action) -> keeps((Fight) view) ? 1 : 0);

    private ScriptVariables() {}

    /** Of two with one name, the first counts. */
    public static List<Variable> of(Spec spec) {
        Names names = spec.names();
        List<String> withCard = spec.hasPool()
                ? Stream.concat(WITH_CARD.stream(), Stream.of("nudge", "reroll"))
                        .toList()
                : WITH_CARD;
        Map<String, Variable> all = new LinkedHashMap<>();
        Stream.of(
                        TableVariables.of(names),
                        UnitVariables.of(UnitVariables.Who.HERO, names),
                        UnitVariables.of(UnitVariables.Who.ENEMY, names),
                        Stream.of(INCOMING, UnitVariables.incoming(UnitVariables.Who.ENEMY), COST),
                        CardVariables.of(names, withCard),
                        DiceVariables.of(spec),
                        UnitVariables.of(UnitVariables.Who.CHOSEN, names),
                        Stream.of(UnitVariables.incoming(UnitVariables.Who.CHOSEN), KEEPS),
                        Consequences.Figure.ALL.stream()
                                .map(figure -> new Variable(
                                        "move." + Setting.word(figure), figure.meaning, MOVES, new Move(figure))),
                        parts(spec),
                        MapVariables.of(spec))
                .flatMap(Function.identity())
                .forEach(variable -> all.putIfAbsent(variable.name(), variable));
        return List.copyOf(all.values());
    }

    private static Stream<Variable> parts(Spec spec) {
        boolean instants =
                spec.cardsInPlay().anyMatch(card -> card.kind() != Card.Kind.FACE && card.is(Card.Keyword.INSTANT));
        return Stream.of(
                has("slots", "slots", spec.hasSlots()),
                has("pool", "a pool of dice", spec.hasPool()),
                has("instants", "cards or equipment that act when played", instants),
                has("targets", "fights with several enemies", spec.hasCrowds()),
                has("choices", "effects that let the player choose a card", spec.hasChoices()),
                has("map", "a map", spec.hasMap()),
                has("potions", "potions", spec.hasPotions()));
    }

    private static Variable has(String word, String what, boolean so) {
        return TableVariables.position(
                "has." + word, "Whether the prototype has " + what + ".", new Variable.Fixed(so ? 1 : 0));
    }

    /** Whether the card that is being chosen goes to a hand or the draw pile. */
    public static boolean keeps(Fight fight) {
        if (fight.board.playing.waiting() == 0) {
            return false;
        }
        Zone to = fight.runner.cards.awaited().to().zone();
        return to != Zone.DISCARD && to != Zone.EXHAUST;
    }

    /** All that a variable depends on, among the actions of a verb that makes a grid. */
    public static Set<Gridded.Axis> axes(Spec spec, int verb, Variable variable) {
        boolean cardByRow = verb == Verb.PLAY || verb == Verb.ETCH;
        if (variable.reading() instanceof Variable.Fixed) {
            return Set.of();
        }
        if (cardByRow
                && (CardVariables.isPrinted(variable.reading(), spec)
                        || (variable.equals(COST) && Options.hasPlainCosts(spec)))) {
            return Set.of(Gridded.Axis.ROW);
        }
        if (variable.name().equals("die")) {
            return Set.of(Gridded.Axis.COLUMN);
        }
        if (variable.equals(COST) && verb == Verb.SCRAPE) {
            return Set.of();
        }
        boolean byPlace = variable.name().equals("odds")
                ? verb != Verb.ETCH || !spec.rules().styles().containsValue(Rules.Style.ANCHOR)
                : !cardByRow && variable.describesAction();
        return byPlace ? Set.of(Gridded.Axis.POSITION, Gridded.Axis.COLUMN) : Gridded.anyAxes(variable);
    }

    private record Move(Consequences.Figure figure) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            int verb = Actions.verb(action);
            boolean applies = verb == Verb.PLAY
                    || verb == Verb.DRINK
                    || verb == Verb.RESOLVE
                    || (verb >= Verb.USE && verb <= Verb.CHOOSE);
            return applies ? ((ObservedFight) view).lookahead.consequence(action, figure) : 0;
        }
    }
}
