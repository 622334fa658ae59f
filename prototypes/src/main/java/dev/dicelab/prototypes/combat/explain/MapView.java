package dev.dicelab.prototypes.combat.explain;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Told;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What lies before the player between the fights of a map, and what happens there, in words. */
record MapView(Fight fight, TableView table) {
    private Spec spec() {
        return fight.spec;
    }

    /** For a player who is to choose. */
    List<String> lines() {
        Board board = fight.board;
        List<String> lines = new ArrayList<>(List.of(
                "Floor:   " + (board.progress.floor() + 1) + " of " + spec().floors(),
                "Hero:    " + table.holdings(board.hero)));
        lines.addAll(table.dice.lines());

        for (Card.Kind kind : List.of(Card.Kind.DECK, Card.Kind.EQUIPMENT, Card.Kind.POTION)) {
            String owned = IntStream.range(0, spec().names().cards().size())
                    .filter(card -> spec().cards().get(card).kind() == kind && board.deck.held(card) > 0)
                    .mapToObj(
                            card -> table.name(card) + (board.deck.held(card) > 1 ? " x" + board.deck.held(card) : ""))
                    .collect(Collectors.joining(", "));
            if (!owned.isEmpty()) {
                lines.add((kind == Card.Kind.DECK ? "Deck:    " : kind == Card.Kind.POTION ? "Potions: " : "At hand: ")
                        + owned);
            }
        }
        return lines;
    }

    /** What a person might want to know of an action. */
    String note(int action) {
        int verb = Actions.verb(action);
        int price = requireNonNull(fight.options.between).price(action);
        return switch (verb) {
            case Verb.PICK, Verb.BUY ->
                Stream.of(table.reward(spec().run().rewards().get(Verb.card(action))), price > 0 ? price + " gold" : "")
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(", "));
            case Verb.UPGRADE ->
                "to " + table.withCost(spec().cards().get(Verb.card(action)).upgrade());
            case Verb.REMOVE, Verb.ETCH -> table.withCost(Verb.card(action));
            default -> "";
        };
    }

    Told tell(int event, Function<String, Told> told, int first, int second, int third) {
        return switch (event) {
            case Events.DOOR ->
                told.apply((fight.board.journey().doors.size() == 1 ? heading() + "\n" : "") + "  a door to "
                                + room(first))
                        .with("room", room(first));
            case Events.ROOM ->
                told.apply("  the hero enters " + room(second))
                        .with("floor", first + 1)
                        .with("room", room(second));
            case Events.EVENT ->
                told.apply("  event: " + spec().map().events().get(first).name())
                        .with("name", spec().map().events().get(first).name());
            case Events.STOCK ->
                told.apply("  for sale: " + reward(first) + ", " + second + " gold")
                        .with("reward", reward(first))
                        .with("price", second);
            case Events.GAIN ->
                told.apply("      the hero gets " + reward(first)).with("reward", reward(first));
            case Events.GROW ->
                told.apply("      the hero's most HP is now " + fight.board.hero.maxHp())
                        .with("delta", first);
            case Events.FLOOR_END ->
                told.apply("  the hero leaves the floor with " + first + " HP, " + second + " gold and " + third
                                + (third == 1 ? " card" : " cards"))
                        .with("heroHp", first)
                        .with("gold", second)
                        .with("deck", third);
            default ->
                told.apply("\nThat run has not reached the fight that is studied. Run " + first + " begins.")
                        .with("attempt", first);
        };
    }

    private String heading() {
        return "\nFloor " + (fight.board.progress.floor() + 1) + " of " + spec().floors();
    }

    private String room(int index) {
        return spec().map().rooms().get(index).name();
    }

    private String reward(int index) {
        return spec().run().rewards().get(index).name();
    }
}
