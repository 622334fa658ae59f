package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Told;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a fight into words. In its events, faces, fights and phases count from 1, as they do on screen. */
final class FightNarrator implements Narrated.Narrator {
    private static final List<String> SIDES = List.of("hero", "enemy");

    /** In the order of {@link Herald#BY_VENOM} and the causes below it. */
    private static final List<String> CAUSES = List.of("venom", "thorns", "doubles", "intent", "phase", "reward");

    private final Fight fight;
    private final TableView view;
    private final Consumer<Told> audience;
    private final Arithmetic arithmetic = new Arithmetic();

    FightNarrator(Fight fight, Consumer<Told> audience) {
        this.fight = fight;
        this.view = new TableView(fight);
        this.audience = audience;
    }

    @Override
    public List<String> table() {
        List<String> lines = view.lines();
        return fight.rolled
                ? Stream.concat(lines.stream(), Stream.of("As is:   " + view.picked()))
                        .toList()
                : lines;
    }

    @Override
    public String note(int action) {
        if (Actions.verb(action) == Move.PICK) {
            RunPlan.Reward reward = fight.setup.run().rewards().get(Move.reward(action));
            return reward.card() == Card.NONE
                    ? reward.effects().text()
                    : view.card(reward.card()) + ", cost " + fight.cards[reward.card()].cost();
        }
        int cost = fight.options.cost(action);
        String onto = Actions.verb(action) == Move.NUDGE
                ? "to " + view.face(Move.die(action), fight.options.nudgeTarget(action))
                : "";
        return Stream.of(onto, cost > 0 ? "cost " + cost : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    @Override
    public void chose(int action, String by) {
        int cost = fight.options.cost(action);
        String words = fight.describe(action);
        String more = Actions.verb(action) == Move.RESOLVE
                ? ": " + view.picked()
                : cost > 0 ? ", for " + cost + " of " + fight.energy + " energy" : "";
        audience.accept(Told.of("choice", "  " + words + more + Narrated.because(by))
                .with("action", words)
                .with("cost", cost));
    }

    @Override
    public void on(int event, int first, int second, int third) {
        switch (event) {
            case Herald.AMOUNT -> arithmetic.amount(first, second);
            case Herald.STRIKE -> arithmetic.strike(first, second != 0, third != 0);
            case Herald.GUARD -> arithmetic.guard(first, second != 0);
            case Herald.SOAK -> arithmetic.soak(first, second);
            case Herald.FACES -> {}
            default -> audience.accept(tell(event, first, second, third));
        }
    }

    private Told tell(int event, int first, int second, int third) {
        Function<String, Told> told =
                sentence -> Told.of(Herald.EVENTS.get(event).name(), sentence);
        return switch (event) {
            case Herald.FIGHT_START ->
                told.apply(
                                fight.setup.isRun()
                                        ? "\nFight " + (first + 1) + " of "
                                                + fight.setup.enemies().size() + ": "
                                                + fight.setup
                                                        .enemies()
                                                        .get(first)
                                                        .name()
                                        : "")
                        .with("fight", first + 1)
                        .with("heroHp", second)
                        .with("enemyHp", fight.enemy.hp);
            case Herald.TURN_START -> told.apply("\nTurn " + first).with("turn", first);
            case Herald.DRAW ->
                told.apply(fight.acting ? "      draws " + view.name(first) : "")
                        .with("card", view.name(first));
            case Herald.INTENT -> upkeep(told);
            case Herald.SHOW ->
                told.apply("    " + landing(first, second, third))
                        .with("die", Move.DICE.get(first))
                        .with("landed", third + 1)
                        .with("face", second + 1)
                        .with("shows", view.face(first, second));
            case Herald.WRITE ->
                told.apply("    " + (third == Herald.GAME ? "the game makes the " : "the ") + Move.DICE.get(first)
                                + (third == Herald.GAME ? " die " : " die is now ")
                                + String.join(" ", view.faces(first)))
                        .with("die", Move.DICE.get(first))
                        .with("face", second + 1)
                        .with("now", view.face(first, second))
                        .with("by", third == Herald.GAME ? "game" : "hero");
            case Herald.FIRE ->
                told.apply("    " + view.card(first) + " fires")
                        .with("card", view.name(first))
                        .with("halves", second);
            case Herald.BONUS -> told.apply("    both dice show the same card, so the doubles bonus fires");
            case Herald.ENEMY_ACTS ->
                told.apply("  the enemy " + (fight.tactics.shown().size() == 0 ? "waits" : "acts: " + view.intent()));
            case Herald.HURT -> hurt(told, fight.fighter(first), second, third);
            case Herald.CHANGE ->
                change(told, fight.fighter(first), fight.setup.quantities().get(second), third);
            case Herald.PASSIVE ->
                told.apply("    the " + SIDES.get(second) + "'s " + passive(first) + " fires")
                        .with("passive", passive(first))
                        .with("side", SIDES.get(second));
            case Herald.GAMBLE ->
                told.apply("      the roll gives " + (second < 0 ? "no outcome" : "outcome " + (second + 1)))
                        .with("side", SIDES.get(first))
                        .with("outcome", second + 1);
            case Herald.REPEAT ->
                told.apply("      " + second + (second == 1 ? " time:" : " times:"))
                        .with("side", SIDES.get(first))
                        .with("times", second);
            case Herald.PHASE ->
                told.apply("  the enemy enters phase " + (first + 1)).with("phase", first + 1);
            case Herald.TURN_END ->
                told.apply("").with("turn", first).with("heroHp", second).with("enemyHp", third);
            case Herald.FIGHT_END -> end(told).with("fight", first + 1);
            default -> told.apply("  on offer: " + reward(first)).with("reward", reward(first));
        };
    }

    /** The table as the turn's first choice finds it. The event holds the dice, so that a saved game pins them too. */
    private Told upkeep(Function<String, Told> told) {
        List<String> hand = view.hand().stream().map(view::name).toList();
        List<String> slots = IntStream.of(fight.slots).mapToObj(view::name).toList();
        List<String> lines = new ArrayList<>(List.of(
                view.side(fight.hero) + "; energy " + fight.energy,
                view.side(fight.enemy) + "; intent: " + view.intent()));
        lines.addAll(view.dice());
        lines.add("Slots:   " + String.join(", ", slots) + "; hand: "
                + (hand.isEmpty() ? "empty" : String.join(", ", hand)));
        return told.apply(lines.stream()
                        .map(line -> "  " + Narrated.TABLE + line.replaceAll("\\R", " "))
                        .collect(Collectors.joining("\n")))
                .with("intent", fight.tactics.intent + 1)
                .with("energy", fight.energy)
                .withWords("hand", hand)
                .withWords("slots", slots)
                .withWords("number", view.faces(Move.NUMBER))
                .withWords("element", view.faces(Move.ELEMENT));
    }

    private String landing(int die, int shown, int landed) {
        String start = "the " + Move.DICE.get(die) + " die ";
        String face = "face " + (shown + 1) + ": "
                + (die == Move.NUMBER && Face.isBase(fight.number.face(shown)) ? "slot " : "") + view.face(die, shown);
        if (landed == Ring.NOWHERE) {
            return start + "turns to " + face;
        }
        return start + "lands on "
                + (landed == shown
                        ? ""
                        : "blank " + (landed + 1)
                                + (fight.setup.dice().blanks() == Setup.Blanks.RELAND ? ", then on " : " and goes to "))
                + face;
    }

    private Told hurt(Function<String, Told> told, Fighter side, int hp, int cause) {
        String by = cause >= 0
                ? view.name(cause)
                : cause <= Herald.BY_PASSIVE ? passive(Herald.BY_PASSIVE - cause) : CAUSES.get(Herald.BY_VENOM - cause);
        boolean status = cause == Herald.BY_VENOM || cause == Herald.BY_THORNS;
        String how = (status ? by : "damage") + " " + (arithmetic.steps().isEmpty() ? hp : arithmetic.steps());
        return arithmetic.close(told.apply(
                        "      " + how + ": the " + SIDES.get(side.side) + " loses " + hp + ", to " + side.hp + " HP")
                .with("side", SIDES.get(side.side))
                .with("cause", by)
                .with("hp", hp)
                .with("hpLeft", side.hp));
    }

    private Told change(Function<String, Told> told, Fighter side, Quantity quantity, int delta) {
        String sentence = "      the " + SIDES.get(side.side) + (delta < 0 ? " loses " : " gains ") + Math.abs(delta)
                + " " + quantity.heldWord()
                + (arithmetic.explains(delta) && arithmetic.explains(side.get(quantity))
                        ? " (from " + arithmetic.steps() + ")"
                        : "")
                + (quantity.isHeld() && side.get(quantity) != delta ? ", to " + side.get(quantity) : "");
        return arithmetic.close(told.apply(sentence)
                .with("side", SIDES.get(side.side))
                .with("quantity", quantity.heldWord())
                .with("delta", delta));
    }

    private Told end(Function<String, Told> told) {
        String outcome = fight.enemy.isDown() ? "win" : fight.hero.isDown() ? "loss" : "timeout";
        String sentence = fight.enemy.isDown()
                ? "The hero wins on turn " + fight.turn + ", with " + fight.hero.hp + " HP."
                : (fight.hero.isDown() ? "The hero loses" : "Time runs out") + " on turn " + fight.turn
                        + ", with the enemy at " + fight.enemy.hp + " HP.";
        return told.apply("\n" + sentence)
                .with("outcome", outcome)
                .with("heroHp", fight.hero.hp)
                .with("enemyHp", fight.enemy.hp);
    }

    private String passive(int id) {
        return fight.setup.passives().get(id).rule().name();
    }

    private String reward(int index) {
        return fight.setup.run().rewards().get(index).name();
    }
}
