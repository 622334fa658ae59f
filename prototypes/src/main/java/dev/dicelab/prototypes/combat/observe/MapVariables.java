package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.play.MapMoves;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a script can read for the choices of a map: of a room, of a reward, of an upgrade and of the deck. */
final class MapVariables {
    private static final List<String> GO = List.of("go");
    private static final List<String> TAKE = List.of("pick", "buy");

    private MapVariables() {}

    static Stream<Variable> of(Spec spec) {
        List<Variable> all = new ArrayList<>();
        for (RoomFacts.Fact fact : RoomFacts.Fact.ALL) {
            all.add(new Variable("room." + fact.word, fact.meaning, GO, new OfRoom(fact)));
        }
        all.add(TableVariables.position(
                "typical.price", "The middle one of the prices in the shops.", new Variable.Fixed(Prices.usual(spec))));
        all.add(new Variable("item.price", "The gold that it takes.", TAKE, new Price()));
        for (Prospects.Figure figure : Prospects.Figure.ALL) {
            all.add(new Variable("item." + figure.word, figure.meaning, TAKE, new OfItem(figure)));
        }
        Map<String, Integer> columns = new LinkedHashMap<>();
        Quantity.BASIC.forEach(quantity -> columns.put(quantity.word(), quantity.column()));
        columns.put("stacks", VisibleValues.STACKS);
        columns.put("cost", TypicalCard.COST);
        columns.forEach((word, column) -> all.add(new Variable(
                "upgraded." + word,
                "The same as card." + word + ", once the card is upgraded.",
                List.of("upgrade"),
                new Upgraded(column))));
        columns.forEach((word, column) -> all.add(TableVariables.position(
                "typical." + word,
                "The mean of card." + word + " over the deck's playable cards.",
                new Typical(column))));
        List<Reward> rewards = spec.run().rewards();
        Map<String, BitSet> items =
                NamedSets.of(rewards.size(), reward -> rewards.get(reward).words());
        Stream.of(Reward.Kind.values()).forEach(kind -> items.putIfAbsent(Setting.word(kind), new BitSet()));
        if (spec.hasMap()) {
            RunMap map = spec.map();
            Map<String, BitSet> rooms = NamedSets.of(
                    map.rooms().size(), room -> List.of(map.rooms().get(room).name()));
            map.roomNames().forEach(name -> rooms.putIfAbsent(ExprParser.asName(name), new BitSet()));
            map.choiceWords().forEach(name -> items.putIfAbsent(ExprParser.asName(name), new BitSet()));
            rooms.forEach((word, set) -> all.add(
                    new Variable("room.is." + word, "Whether the room has this name.", GO, new Among(set, true))));
        }
        items.forEach((word, set) -> all.add(new Variable(
                "item.is." + word,
                "Whether it has this name, kind, rarity or tag, or is a choice of this room or event.",
                TAKE,
                new Among(set, false))));
        return all.stream();
    }

    private static boolean takes(int action) {
        return Actions.verb(action) == Verb.PICK || Actions.verb(action) == Verb.BUY;
    }

    private record OfRoom(RoomFacts.Fact fact) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            return Actions.verb(action) == Verb.GO
                    ? ((ObservedFight) view).roomFacts().of(Verb.card(action), fact)
                    : 0;
        }
    }

    private record Price() implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            MapMoves moves = ((Fight) view).options.between;
            return moves == null ? 0 : moves.price(action);
        }
    }

    private record OfItem(Prospects.Figure figure) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            ObservedFight fight = (ObservedFight) view;
            return takes(action) && fight.spec.hasMap() ? fight.prospects().of(Verb.card(action), figure) : 0;
        }
    }

    private record Upgraded(int column) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            ObservedFight fight = (ObservedFight) view;
            return Actions.verb(action) == Verb.UPGRADE
                    ? TypicalCard.printed(
                            fight, fight.spec.cards().get(Verb.card(action)).upgrade(), column)
                    : 0;
        }
    }

    private record Typical(int column) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            return ((ObservedFight) view).typical().of(column);
        }
    }

    private record Among(BitSet set, boolean ofRooms) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            return (ofRooms ? Actions.verb(action) == Verb.GO : takes(action)) && set.get(Verb.card(action)) ? 1 : 0;
        }
    }
}
