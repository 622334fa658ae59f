package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.Variable.Reading;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.List;

/** The names that a combat script can read. */
final class CombatVariables {
    static final List<Variable> ALL = List.copyOf(new CombatVariables().list());

    private final List<Variable> variables = new ArrayList<>();

    private CombatVariables() {}

    private List<Variable> list() {
        position("turn", "The turn, from 1.", (view, action) -> fight(view).turn);
        position("energy", "Energy left.", (view, action) -> fight(view).energy);
        position(
                "emptySlots",
                "Slots with no card.",
                (view, action) -> fight(view).emptySlots());
        position(
                "hand", "Cards in the hand.", (view, action) -> fight(view).deck.handSize());
        fighter("hero", true);
        fighter("enemy", false);
        position(
                "incoming",
                "Damage of the shown intent if nothing more fires, before Block.",
                (view, action) -> sight(view).incoming());
        position(
                "shown.damage",
                "After the roll: printed damage of what would fire, with its multiplier.",
                (view, action) -> sight(view).shown(Effect.Type.DAMAGE));
        position(
                "shown.block",
                "The same for Block.",
                (view, action) -> sight(view).shown(Effect.Type.BLOCK));
        position("number", "A constant to compare 'die' with.", (view, action) -> Move.NUMBER);
        position("element", "A constant to compare 'die' with.", (view, action) -> Move.ELEMENT);
        actions();
        return variables;
    }

    private void fighter(String name, boolean hero) {
        String whose = "The " + name + "'s ";
        position(name + ".hp", whose + "HP.", (view, action) -> side(view, hero).hp);
        position(name + ".maxHp", whose + "starting HP.", (view, action) -> side(view, hero).maxHp);
        position(name + ".block", whose + "Block.", (view, action) -> side(view, hero).block);
        position(name + ".strength", whose + "Strength.", (view, action) -> side(view, hero).strength);
        position(name + ".dexterity", whose + "Dexterity.", (view, action) -> side(view, hero).dexterity);
        position(name + ".thorns", whose + "Thorns.", (view, action) -> side(view, hero).thorns);
        position(name + ".weak", whose + "turns of Weak.", (view, action) -> side(view, hero).weak);
        position(name + ".vulnerable", whose + "turns of Vulnerable.", (view, action) -> side(view, hero).vulnerable);
        position(name + ".frail", whose + "turns of Frail.", (view, action) -> side(view, hero).frail);
        position(name + ".venom", whose + "Venom.", (view, action) -> side(view, hero).venom);
    }

    private void actions() {
        List<String> withCard = List.of("play", "etch", "scrape");
        List<String> withDie = List.of("etch", "scrape", "nudge", "reroll");
        List<String> nudge = List.of("nudge");
        action(
                "cost",
                "The action's whole cost.",
                Move.VERBS,
                (view, action) -> fight(view).options.cost(action));
        for (Effect.Type type : Effect.Type.values()) {
            action(
                    printed(type),
                    "The card's printed " + Setting.word(type) + ".",
                    withCard,
                    (view, action) -> sight(view).printed(sight(view).card(action), type));
        }
        action(
                "die",
                "Which die: 'number' or 'element'.",
                withDie,
                (view, action) -> sight(view).die(action));
        action(
                "die.written",
                "How many written faces that die has.",
                withDie,
                (view, action) -> sight(view).die(action) < 0
                        ? 0
                        : fight(view).ring(Move.die(action)).written());
        action(
                "die.etched",
                "How many etched faces that die has.",
                withDie,
                (view, action) -> sight(view).die(action) < 0
                        ? 0
                        : fight(view).ring(Move.die(action)).etchedFaces());
        action(
                "face.etched",
                "Whether the face holds a card.",
                List.of("scrape"),
                (view, action) ->
                        Actions.verb(action) == Move.SCRAPE && sight(view).card(action) != Card.NONE ? 1 : 0);
        action(
                "next.etched",
                "Whether the next written face forward holds a card.",
                List.of("etch", "scrape"),
                (view, action) -> sight(view).nextIsEtched(action) ? 1 : 0);
        action(
                "odds",
                "Chance that the slot is picked, or that the face shows.",
                withCard,
                (view, action) -> sight(view).odds(action));
        action(
                "known",
                "Whether a visible landing comes to that slot or face.",
                withCard,
                (view, action) -> sight(view).known(action) ? 1 : 0);
        action(
                "gain",
                "What the nudge adds to shown.damage.",
                nudge,
                (view, action) -> sight(view).gain(action, Effect.Type.DAMAGE));
        action(
                "gain.block",
                "What the nudge adds to shown.block.",
                nudge,
                (view, action) -> sight(view).gain(action, Effect.Type.BLOCK));
    }

    /** The name of the variable for a card's printed amount. */
    static String printed(Effect.Type type) {
        return "card." + Setting.word(type);
    }

    private void position(String name, String meaning, Reading reading) {
        action(name, meaning, List.of(), reading);
    }

    private void action(String name, String meaning, List<String> verbs, Reading reading) {
        variables.add(new Variable(name, meaning, verbs, reading));
    }

    private static Fight fight(View view) {
        return (Fight) view;
    }

    private static Sight sight(View view) {
        return fight(view).sight;
    }

    private static Fighter side(View view, boolean hero) {
        return hero ? fight(view).hero : fight(view).enemy;
    }
}
