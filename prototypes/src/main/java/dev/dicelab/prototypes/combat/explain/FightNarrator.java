package dev.dicelab.prototypes.combat.explain;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Modifier;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Cause;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a fight into words. In its events, faces, fights and phases count from 1, as they do on screen. */
public final class FightNarrator implements Narrated.Narrator {
    /** From {@link Cause#DOUBLES} down. */
    private static final List<String> CAUSES = List.of("doubles", "intent", "phase", "reward");

    private final Fight fight;
    private final Board board;
    private final Spec spec;
    private final boolean crowds;
    private final TableView view;
    private final MapView map;
    private final DiceView dice;
    private final Consumer<Told> audience;
    private final Arithmetic arithmetic = new Arithmetic();

    public FightNarrator(Fight fight, Consumer<Told> audience) {
        this.fight = fight;
        this.audience = audience;
        board = fight.board;
        spec = fight.spec;
        crowds = spec.hasCrowds();
        view = new TableView(fight);
        dice = view.dice;
        map = new MapView(fight, view);
    }

    @Override
    public List<String> table() {
        return isOnMap() ? map.lines() : view.lines();
    }

    private boolean isOnMap() {
        return spec.hasMap() && board.isBetween();
    }

    @Override
    public String note(int action) {
        if (isOnMap()) {
            return map.note(action);
        }
        if (Actions.verb(action) == Verb.PICK) {
            return view.reward(spec.run().rewards().get(Verb.card(action)));
        }
        int cost = fight.options.cost(action);
        int die = fight.options.die(action);
        String more = switch (Actions.verb(action)) {
            case Verb.NUDGE -> "to " + spec.faceName(die, board.dice.rings[die].nudged(Verb.direction(action)));
            case Verb.USE -> dice.shows(die);
            default -> "";
        };
        return Stream.of(more, cost > 0 ? "cost " + cost : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    @Override
    public void chose(int action, String by) {
        int cost = fight.options.cost(action);
        String words = fight.describe(action);
        int price = fight.options.between == null ? 0 : fight.options.between.price(action);
        String more = price > 0
                ? ", for " + price + " of " + board.gold() + " gold"
                : Actions.verb(action) == Verb.RESOLVE
                        ? ": " + view.picked()
                        : cost > 0 ? ", for " + cost + " of " + board.turn.energy() + " energy" : "";
        audience.accept(Told.of("choice", "  " + words + more + Narrated.because(by))
                .with("action", words)
                .with("cost", cost));
    }

    @Override
    public void on(int event, int first, int second, int third) {
        switch (event) {
            case Events.AMOUNT -> arithmetic.amount(first, second);
            case Events.MODIFY ->
                arithmetic.modify(
                        spec.quantities().get(first), Modifier.Step.ALL.get(second), Float.intBitsToFloat(third));
            case Events.SOAK -> arithmetic.soak(first, second);
            case Events.FACES, Events.HARM -> {}
            default -> {
                // The end of the fight says who fell last.
                if (event != Events.EXIT || second == 0 || (first == Unit.HERO ? isOnMap() : crowds)) {
                    audience.accept(tell(
                            event, sentence -> Told.of(Events.ALL.get(event).name(), sentence), first, second, third));
                }
            }
        }
    }

    private Told tell(int event, Function<String, Told> told, int first, int second, int third) {
        return switch (event) {
            case Events.FIGHT_START ->
                told.apply(
                                spec.hasMap()
                                        ? "\nFight: "
                                                + spec.encounters().get(first).name()
                                        : spec.isRun()
                                                ? "\nFight " + (first + 1) + " of "
                                                        + spec.encounters().size() + ": "
                                                        + spec.encounters()
                                                                .get(first)
                                                                .name()
                                                : "")
                        .with("fight", board.progress.fights())
                        .with("heroHp", second)
                        .with("enemyHp", board.units.hp());
            case Events.TURN_START -> told.apply("\nTurn " + first).with("turn", first);
            case Events.INTENT -> upkeep(told, first);
            case Events.TURN_END ->
                told.apply("").with("turn", first).with("heroHp", second).with("enemyHp", third);
            case Events.FIGHT_END -> end(told).with("fight", board.progress.fights());
            case Events.OFFER -> told.apply("  on offer: " + reward(first)).with("reward", reward(first));
            case Events.DRAW, Events.FIRE, Events.MOVE, Events.COUNTDOWN -> ofCard(event, told, first, second, third);
            case Events.SHOW, Events.WRITE, Events.GAIN_DIE, Events.BONUS -> ofDie(event, told, first, second, third);
            case Events.PASSIVE ->
                with(
                        told.apply("    " + view.who(unit(second)) + "'s " + passive(first) + " fires")
                                .with("passive", passive(first)),
                        unit(second));
            case Events.PHASE ->
                named(
                        told.apply("  " + view.who(unit(second)) + " enters phase " + (first + 1))
                                .with("phase", first + 1),
                        unit(second));
            default ->
                event >= Events.DOOR
                        ? map.tell(event, told, first, second, third)
                        : ofUnit(event, told, unit(first), second, third);
        };
    }

    private Told ofCard(int event, Function<String, Told> told, int card, int second, int third) {
        String name = view.name(card);
        return switch (event) {
            case Events.DRAW ->
                told.apply(board.turn.stage() == Turn.PLAN ? "      draws " + name : "")
                        .with("card", name);
            case Events.FIRE ->
                told.apply("    " + view.card(card) + " fires")
                        .with("card", name)
                        .with("halves", second);
            case Events.COUNTDOWN ->
                told.apply("    " + name + " counts down to " + second)
                        .with("card", name)
                        .with("left", second);
            default ->
                told.apply("      " + (second == Events.NEW ? "a new " : "") + name
                                + (Zone.ALL.get(third) == Zone.EXHAUST
                                        ? " is exhausted"
                                        : " goes to " + TableView.pile(Zone.ALL.get(third))))
                        .with("card", name)
                        .with("from", second == Events.NEW ? "new" : Setting.word(Zone.ALL.get(second)))
                        .with("to", Setting.word(Zone.ALL.get(third)));
        };
    }

    private Told ofDie(int event, Function<String, Told> told, int die, int second, int third) {
        return switch (event) {
            case Events.SHOW ->
                told.apply("    " + dice.landing(die, second, third))
                        .with("die", dice.name(die))
                        .with("landed", third + 1)
                        .with("face", second + 1)
                        .with("shows", dice.face(die, second));
            case Events.WRITE ->
                told.apply("    "
                                + (third == Events.BY_GAME
                                        ? "the game makes " + dice.called(die) + " "
                                        : dice.called(die) + " is now ")
                                + String.join(" ", dice.faces(die)))
                        .with("die", dice.name(die))
                        .with("face", second + 1)
                        .with("now", dice.face(die, second))
                        .with("by", third == Events.BY_GAME ? "game" : "hero");
            case Events.GAIN_DIE ->
                told.apply("      the pool gains a " + second)
                        .with("die", dice.name(die))
                        .with("pips", second);
            default ->
                told.apply("    " + (board.dice.own == 2 ? "both" : "two")
                        + " dice show the same card, so the doubles bonus fires");
        };
    }

    private Told ofUnit(int event, Function<String, Told> told, Unit unit, int second, int third) {
        String who = view.who(unit);
        return switch (event) {
            case Events.HURT -> hurt(told, unit, second, third);
            case Events.CHANGE -> change(told, unit, spec.quantities().get(second), third);
            case Events.GAMBLE ->
                with(
                                told.apply("      the roll gives "
                                        + (second < 0 ? "no outcome" : "outcome " + (second + 1))),
                                unit)
                        .with("outcome", second + 1);
            case Events.REPEAT ->
                with(told.apply("      " + second + (second == 1 ? " time:" : " times:")), unit)
                        .with("times", second);
            case Events.ENEMY_ACTS ->
                named(
                        told.apply("  " + who
                                + (fight.runner.intents.shown(unit).size() == 0
                                        ? " waits"
                                        : " acts: " + view.intent(unit))),
                        unit);
            case Events.ENTER ->
                named(told.apply("      " + who + " enters, with " + unit.hp() + " HP"), unit)
                        .with("hp", unit.hp());
            case Events.EXIT ->
                named(told.apply("      " + who + (second == 0 ? " leaves" : " dies")), unit)
                        .with("died", second);
            default ->
                named(told.apply("      " + who + "'s intent is now " + view.intent(unit)), unit)
                        .with("intent", fight.runner.intents.position(unit) + 1);
        };
    }

    private Unit unit(int id) {
        return board.units.unit(id);
    }

    private Told with(Told told, Unit unit) {
        return named(told.with("side", unit == board.hero ? "hero" : "enemy"), unit);
    }

    private Told named(Told told, Unit unit) {
        return crowds && unit != board.hero ? told.with("enemy", view.who(unit)) : told;
    }

    /** The table as the turn's first choice finds it. The event holds the dice, so that a saved game pins them too. */
    private Told upkeep(Function<String, Told> told, int intent) {
        List<String> hand = view.hand().stream().map(view::name).toList();
        List<String> slots = IntStream.range(0, board.slots.count)
                .mapToObj(slot -> view.name(board.slots.card(slot)))
                .toList();
        List<String> lines = new ArrayList<>(view.units(true));
        lines.addAll(dice.lines());
        if (spec.hasSlots() || !spec.names().deck().isEmpty()) {
            lines.add((spec.hasSlots() ? "Slots:   " + String.join(", ", slots) + "; hand: " : "Hand:    ")
                    + (hand.isEmpty() ? "empty" : String.join(", ", hand)));
        }
        Told event = told.apply(lines.stream()
                        .map(line -> "  " + Narrated.TABLE + line.replaceAll("\\R", " "))
                        .collect(Collectors.joining("\n")))
                .with("intent", intent + 1)
                .with("energy", board.turn.energy())
                .with("hand", hand)
                .with("slots", slots);
        for (int die = 0; spec.hasLiveFaces() && die < board.dice.own; die++) {
            event = event.with(spec.dice().get(die).stream(), dice.faces(die));
        }
        return crowds
                ? event.with(
                        "intents", view.enemies().stream().map(view::intent).toList())
                : event;
    }

    private Told hurt(Function<String, Told> told, Unit unit, int hp, int cause) {
        Passive passive = Cause.isPassive(cause) ? Cause.passive(cause, spec) : null;
        String by = passive != null
                ? passive.rule().name()
                : isOnMap() ? "choice" : cause >= 0 ? view.name(cause) : CAUSES.get(Cause.DOUBLES - cause);
        String how = (passive != null && passive.quiet() ? by : "damage") + " "
                + (arithmetic.steps().isEmpty() ? hp : arithmetic.steps());
        return arithmetic.close(with(
                        told.apply(
                                "      " + how + ": " + view.who(unit) + " loses " + hp + ", to " + unit.hp() + " HP"),
                        unit)
                .with("cause", by)
                .with("hp", hp)
                .with("hpLeft", unit.hp()));
    }

    private Told change(Function<String, Told> told, Unit unit, Quantity quantity, int delta) {
        int now = quantity.isHeld() ? unit.has(quantity.column()) : 0;
        String sentence = "      " + view.who(unit) + (delta < 0 ? " loses " : " gains ") + Math.abs(delta) + " "
                + quantity.heldWord()
                + (arithmetic.explains(delta) && (arithmetic.explains(now) || now < 0)
                        ? " (from " + arithmetic.steps() + ")"
                        : "")
                + (quantity.isHeld() && now != delta ? ", to " + now : "");
        return arithmetic.close(with(told.apply(sentence), unit)
                .with("quantity", quantity.heldWord())
                .with("delta", delta));
    }

    private Told end(Function<String, Told> told) {
        boolean won = board.units.isWon();
        boolean lost = board.hero.isGone();
        String sentence = won
                ? "The hero wins on turn " + board.turn.number() + ", with " + board.hero.hp() + " HP."
                : (lost ? "The hero loses" : "Time runs out") + " on turn " + board.turn.number() + ", with the "
                        + (board.units.living() > 1 ? "enemies" : "enemy") + " at " + board.units.hp() + " HP.";
        return told.apply("\n" + sentence)
                .with("outcome", won ? "win" : lost ? "loss" : "timeout")
                .with("heroHp", board.hero.hp())
                .with("enemyHp", board.units.hp());
    }

    private String passive(int id) {
        return spec.passives().get(id).rule().name();
    }

    private String reward(int index) {
        return spec.run().rewards().get(index).name();
    }
}
