package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.spec.Takes;
import dev.dicelab.prototypes.combat.spec.Verb;
import dev.dicelab.prototypes.combat.spec.Zone;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Dice;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A position as a row of named numbers, for a player that learns. Only what a game can bring up has one. */
public final class Inputs {
    private final Spec spec;
    private final List<Variable> all = new ArrayList<>();

    private Inputs(Spec spec) {
        this.spec = spec;
    }

    public static List<Variable> of(Spec spec) {
        Inputs inputs = new Inputs(spec);
        inputs.turn();
        inputs.units();
        inputs.cards();
        inputs.dice();
        return List.copyOf(inputs.all);
    }

    private void add(String name, ToDoubleFunction<ObservedFight> reading) {
        add(name, (view, action) -> reading.applyAsDouble((ObservedFight) view));
    }

    private void add(String name, Variable.Reading reading) {
        all.add(TableVariables.position(name, "", reading));
    }

    private void turn() {
        add("turn", fight -> fight.board.turn.number());
        add("turn.over", fight -> fight.board.turn.stage() >= Turn.DONE ? 1 : 0);
        add("energy", fight -> fight.board.turn.energy());
        add("owed.cards", fight -> fight.board.turn.owedCards());
        add("owed.energy", fight -> (double) fight.board.turn.owedEnergy());
        add("run.fight", fight -> fight.board.progress.encounter() + 1);
        all.add(ScriptVariables.INCOMING);
        for (String word : Verb.inPlay(spec)) {
            int verb = Verb.WORDS.indexOf(word);
            add("open." + word, fight -> fight.board.turn.isOpen(verb) ? 1 : 0);
        }
    }

    private void units() {
        Map<String, UnitVariables.Stat> stats = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(Quantity.HP, Quantity.BLOCK),
                        spec.statusesInPlay().map(Status::quantity))
                .forEach(quantity -> stats.put(quantity.heldWord(), new UnitVariables.Held(quantity.column())));
        stats.forEach((word, stat) -> add("hero." + word, fight -> stat.of(fight, fight.board.hero)));
        stats.putIfAbsent("incoming", UnitVariables.INCOMING);
        for (int kind : spec.inPlay().enemies()) {
            String name = "kind" + (kind + 1);
            stats.put("is." + name, (fight, unit) -> unit.kind() == kind ? 1 : 0);
            for (int intent = 0; intent < spec.enemies().get(kind).intents().size(); intent++) {
                int shown = intent;
                stats.put(
                        name + ".intent" + (intent + 1),
                        (fight, unit) -> unit.kind() == kind && unit.intent() == shown ? 1 : 0);
            }
        }
        for (int position = 0; position < Units.mostAlive(spec); position++) {
            int before = position;
            stats.forEach((word, stat) -> add("enemy" + (before + 1) + "." + word, fight -> {
                Unit enemy = enemyAfter(before, fight.board.units);
                return enemy == null ? 0 : stat.of(fight, enemy);
            }));
        }
    }

    private static @Nullable Unit enemyAfter(int others, Units units) {
        Unit enemy = units.first();
        for (int left = others; left > 0 && enemy != null; left--) {
            enemy = units.after(enemy);
        }
        return enemy;
    }

    private void cards() {
        for (int index : spec.inPlay().cards()) {
            Card card = spec.cards().get(index);
            if (card.kind() == Card.Kind.DECK) {
                for (Zone zone : Zone.ALL) {
                    add(Setting.word(zone) + "." + card.name(), fight -> fight.board.deck.count(zone, index));
                }
            }
            if (card.limits().any()) {
                add("ready." + card.name(), fight -> fight.board.hero.isWithin(card.limits()) ? 1 : 0);
            }
            Takes takes = card.takes();
            if (takes != null && takes.countdown() > 0) {
                add("paid." + card.name(), fight -> fight.board.hero.inFight(takes.tally()));
            }
            add("playing." + card.name(), fight -> fight.board.playing.card() == index ? 1 : 0);
            if (spec.hasSlots()) {
                add("slotted." + card.name(), fight -> slotted(fight, index));
            }
        }
    }

    /** The chance that a slot with this card is picked. */
    private static double slotted(ObservedFight fight, int card) {
        double odds = 0;
        for (int slot = 0; slot < fight.board.slots.count; slot++) {
            odds += fight.board.slots.card(slot) == card ? fight.sight.odds.ofSlot(slot) : 0;
        }
        return odds;
    }

    private void dice() {
        if (spec.dice().isEmpty()) {
            return;
        }
        spec.quantities()
                .forEach(quantity -> add("shown." + quantity.word(), new DiceVariables.Shown(quantity.column())));
        for (int die = 0; die < spec.ownDice().size(); die++) {
            die(die);
        }
        if (spec.hasPool()) {
            add("pool.pips", new DiceVariables.Shown(Sight.PIPS));
            spec.dice().stream()
                    .flatMap(die -> die.faces().stream())
                    .distinct()
                    .forEach(face ->
                            add("pool.showing." + spec.faceName(0, face), fight -> showing(fight.board.dice, face)));
        }
    }

    private void die(int die) {
        CombatDie own = spec.dice().get(die);
        add(own.name() + ".rolling", fight -> Bits.has(fight.board.dice.lifted(), die) ? 1 : 0);
        Stream<Integer> cards =
                spec.hasLiveFaces() ? spec.inPlay().cards().stream().map(Face::etched) : Stream.empty();
        Stream.concat(own.faces().stream(), cards).distinct().forEach(face -> {
            add(own.name() + ".odds." + spec.faceName(die, face), fight -> odds(fight.board.dice.rings[die], face));
            if (spec.rules().knownDice().contains(die)) {
                add(
                        own.name() + ".known." + spec.faceName(die, face),
                        fight -> comesTo(fight.board.dice.rings[die], face) ? 1 : 0);
            }
        });
    }

    private static boolean comesTo(Ring ring, int face) {
        int settled = ring.settle(ring.landing());
        return settled != Ring.NOWHERE && ring.face(settled) == face;
    }

    private static double odds(Ring ring, int face) {
        double odds = 0;
        for (int index = 0; index < ring.size; index++) {
            odds += ring.face(index) == face ? ring.chanceAsItIs(index) : 0;
        }
        return odds;
    }

    private static int showing(Dice dice, int face) {
        int count = 0;
        for (long left = dice.live() & ~dice.lifted(); left != 0; left = Bits.rest(left)) {
            count += dice.rings[Bits.lowest(left)].shows() == face ? 1 : 0;
        }
        return count;
    }
}
