package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What can be read of one unit. Readings that depend on a prototype are records, here and in the other sets of variables,
 * so that like prototypes have equal variables and share compiled code.
 */
public final class UnitVariables {
    /** The last, for the enemy of a script's action. In a prototype's formulas, the action is the unit that owns them. */
    enum Who {
        HERO,
        ENEMY,
        SELF,
        FOE,
        TARGET,
        CHOSEN
    }

    @FunctionalInterface
    interface Stat {
        double of(Fight fight, Unit unit);
    }

    /** Each name makes some twenty variables. */
    private static final int MAX_INTENTS = 2000;

    private record Named(String word, String meaning, Stat stat) {}

    static final Stat MAX_HP = (fight, unit) -> unit.maxHp();
    static final Stat INCOMING = (fight, unit) -> ((ObservedFight) fight).lookahead.incomingFrom(unit);

    private static final List<Named> OF_ENEMIES = List.of(
            new Named("phase", "phase, from 1.", (fight, unit) -> unit.phase() + 1),
            new Named(
                    "position",
                    "place among the living, from 1.",
                    (fight, unit) -> unit.id == Unit.HERO ? 0 : fight.board.units.position(unit)),
            new Named("moves", "moves so far.", (fight, unit) -> unit.moves()),
            new Named("streak", "moves in a row that were the same as its last.", (fight, unit) -> unit.streak()));

    private UnitVariables() {}

    /** For a formula. */
    public static Stream<Variable> of(Aim aim, Names names) {
        return of(Who.valueOf(aim.name()), names);
    }

    /** A status comes first, so that it keeps its name if a later variable has the same. */
    static Stream<Variable> of(Who who, Names names) {
        Stream<Named> own = Stream.concat(
                Stream.of(new Named("maxHp", "most HP.", MAX_HP)),
                names.quantities().stream()
                        .filter(Quantity::isHeld)
                        .filter(quantity -> quantity.usual() != Aim.HERO || who == Who.HERO || who == Who.SELF)
                        .map(quantity ->
                                new Named(quantity.heldWord(), heading(quantity), new Held(quantity.column()))));
        return Stream.concat(own, who == Who.HERO ? Stream.empty() : ofEnemies(names))
                .map(named -> variable(who, named));
    }

    private static String heading(Quantity quantity) {
        return quantity.type() == Quantity.Type.STATUS
                ? "stacks of this status."
                : quantity.type() == Quantity.Type.HEAL ? "HP." : "Block.";
    }

    private static Stream<Named> ofEnemies(Names names) {
        List<Named> all = new ArrayList<>(OF_ENEMIES);
        NamedSets.of(names.enemies().size(), kind -> List.of(names.enemies().get(kind)))
                .forEach((word, kinds) ->
                        all.add(new Named("is." + word, "kind: whether it is this one.", new Is(kinds))));
        Map<String, BitSet> intents = NamedSets.of(
                Math.min(MAX_INTENTS, names.intents().size()),
                name -> List.of(names.intents().get(name)));
        for (When when : When.values()) {
            intents.forEach((word, named) ->
                    all.add(new Named(Setting.word(when) + "." + word, when.meaning, new Did(when, named))));
        }
        return all.stream();
    }

    static Variable incoming(Who who) {
        return variable(who, new Named("incoming", "part of incoming.", INCOMING));
    }

    private static Variable variable(Who who, Named named) {
        String name = who == Who.CHOSEN ? "target" : Setting.word(who);
        return new Variable(
                name + "." + named.word(),
                "The " + name + "'s " + named.meaning(),
                who == Who.CHOSEN ? List.of("target") : List.of(),
                new OfUnit(who, named.stat()));
    }

    private record OfUnit(Who who, Stat stat) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            Fight fight = (Fight) view;
            Units units = fight.board.units;
            if (who == Who.HERO || who == Who.ENEMY) {
                return stat.of(fight, who == Who.HERO ? units.hero : units.foe());
            }
            if (who == Who.CHOSEN) {
                return Actions.verb(action) == Verb.TARGET ? stat.of(fight, units.unit(Verb.place(action))) : 0;
            }
            Unit owner = units.unit(action);
            return stat.of(
                    fight, who == Who.SELF ? owner : fight.board.aimedAt(who == Who.FOE ? Aim.FOE : Aim.TARGET, owner));
        }
    }

    record Held(int column) implements Stat {
        @Override
        public double of(Fight fight, Unit unit) {
            return unit.has(column);
        }
    }

    record Is(BitSet kinds) implements Stat {
        @Override
        public double of(Fight fight, Unit unit) {
            return unit.id != Unit.HERO && unit.maxHp() > 0 && kinds.get(unit.kind()) ? 1 : 0;
        }
    }

    enum When {
        INTENT("shown intent: whether it is this one."),
        LAST("last move: whether it was this one."),
        BEFORE("move before the last: whether it was this one.");

        private final String meaning;

        When(String meaning) {
            this.meaning = meaning;
        }
    }

    record Did(When when, BitSet names) implements Stat {
        @Override
        public double of(Fight fight, Unit unit) {
            int intent = when == When.INTENT ? unit.intent() : when == When.LAST ? unit.last() : unit.before();
            return intent != Unit.NO_INTENT && names.get(fight.runner.intents.nameOf(unit, intent)) ? 1 : 0;
        }
    }
}
