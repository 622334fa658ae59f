package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Deck;
import dev.dicelab.prototypes.combat.state.Dice;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be read of a position apart from its units, by scripts and formulas alike. */
public final class TableVariables {
    private static final List<Variable> FIXED = fixed();

    private TableVariables() {}

    public static Stream<Variable> of(Names names) {
        return Stream.concat(FIXED.stream(), piles(names));
    }

    private static List<Variable> fixed() {
        List<Variable> table = new ArrayList<>(List.of(
                position(
                        "turn",
                        "The turn of this fight, from 1.",
                        (view, action) -> board(view).turn.number()),
                position(
                        "turn.plays",
                        "Cards played and faces used in this turn.",
                        (view, action) -> board(view).turn.plays()),
                position(
                        "energy",
                        "Energy left.",
                        (view, action) -> board(view).turn.energy()),
                position(
                        "emptySlots",
                        "Slots with no card.",
                        (view, action) -> board(view).slots.empty()),
                position(
                        "hand",
                        "Cards in the hand.",
                        (view, action) -> board(view).deck.handSize()),
                position(
                        "run.fight",
                        "Which fight of the run this is, from 1.",
                        (view, action) -> board(view).spec.hasMap()
                                ? board(view).progress.fights()
                                : board(view).progress.floor() + 1),
                position(
                        "run.fights",
                        "How many fights the run has; on a map, the most that it can have.",
                        (view, action) -> board(view).spec.mostFights()),
                position(
                        "run.floor",
                        "The floor, from 1, counted through all acts.",
                        (view, action) -> board(view).progress.floor() + 1),
                position(
                        "run.floors",
                        "How many floors there are.",
                        (view, action) -> board(view).spec.floors()),
                position(
                        "run.act",
                        "The act, from 1.",
                        (view, action) -> board(view).spec.hasMap()
                                ? board(view)
                                                .spec
                                                .map()
                                                .floors()
                                                .get(board(view).progress.floor())
                                                .act()
                                        + 1
                                : 1),
                position(
                        "run.between",
                        "Whether the run is between two fights.",
                        (view, action) -> board(view).isBetween() ? 1 : 0),
                position(
                        "run.danger",
                        "The HP that this fight's enemies began with, against that of the act's usual fight.",
                        (view, action) -> ((ObservedFight) view).roomFacts().danger()),
                position(
                        "run.gold",
                        "The hero's gold.",
                        (view, action) -> board(view).gold()),
                position(
                        "run.potions",
                        "How many potions the hero has.",
                        (view, action) -> board(view).deck.potions()),
                position(
                        "run.removals",
                        "How many cards the player has taken out of the deck.",
                        (view, action) -> board(view).spec.hasMap()
                                ? board(view).journey().removals()
                                : 0),
                position(
                        "enemies.alive",
                        "How many enemies live.",
                        (view, action) -> board(view).units.living()),
                position("enemies.hp", "Their HP together.", (view, action) ->
                        (double) board(view).units.hp()),
                position(
                        "pool.dice",
                        "Dice that have been rolled and not spent.",
                        (view, action) -> Long.bitCount(board(view).dice.live())),
                position(
                        "pool.pips",
                        "Their pips together.",
                        (view, action) -> board(view).dice.pips())));
        for (Look look : Look.values()) {
            String word = Setting.word(look);
            table.add(position("faces." + word, "How many faces of all dice are so.", new Faces(look, null)));
            table.add(position(
                    CombatDie.NUMBER + "." + word,
                    "How many faces of the number dice are so.",
                    new Faces(look, CombatDie.Role.PICKS)));
            table.add(position(
                    CombatDie.ELEMENT + "." + word,
                    "How many faces of the element dice are so.",
                    new Faces(look, CombatDie.Role.MATCHES)));
        }
        return List.copyOf(table);
    }

    private static Stream<Variable> piles(Names names) {
        Map<String, BitSet> sets = NamedSets.ofCards(names);
        return Stream.of(Pile.values()).flatMap(pile -> {
            String word = Setting.word(pile);
            return Stream.concat(
                    Stream.of(position(word + ".size", "How many cards are " + pile.where + ".", new Size(pile))),
                    sets.entrySet().stream()
                            .map(set -> position(
                                    word + "." + set.getKey(),
                                    "How many cards of this name, type, tag or element are " + pile.where + ".",
                                    new Copies(pile, set.getValue()))));
        });
    }

    static Variable position(String name, String meaning, Variable.Reading reading) {
        return new Variable(name, meaning, List.of(), reading);
    }

    static Board board(View view) {
        return ((Fight) view).board;
    }

    private enum Look {
        ETCHED,
        WRITTEN,
        BLANK
    }

    private record Faces(Look look, CombatDie.@Nullable Role role) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            Dice dice = board(view).dice;
            int faces = 0;
            for (int die = 0; die < dice.own; die++) {
                Ring ring = dice.rings[die];
                if (role == null || ring.role == role) {
                    faces += look == Look.ETCHED
                            ? ring.etched()
                            : look == Look.WRITTEN ? ring.written() : ring.size - ring.written();
                }
            }
            return faces;
        }
    }

    enum Pile {
        DECK(null, "neither etched nor exhausted"),
        HAND(Zone.HAND, "in the hand"),
        DRAW(Zone.DRAW, "in the draw pile"),
        DISCARD(Zone.DISCARD, "among the discards"),
        EXHAUST(Zone.EXHAUST, "exhausted");

        private final @Nullable Zone zone;
        private final String where;

        Pile(@Nullable Zone zone, String where) {
            this.zone = zone;
            this.where = where;
        }

        int count(Deck deck, int card) {
            return zone != null
                    ? deck.count(zone, card)
                    : deck.count(Zone.HAND, card)
                            + deck.count(Zone.DRAW, card)
                            + deck.count(Zone.DISCARD, card)
                            + deck.count(Zone.NEXT, card)
                            + deck.count(Zone.PLAYED, card);
        }
    }

    private record Size(Pile pile) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            Board board = board(view);
            int size = 0;
            for (int card = board.spec.cards().size() - 1; card >= 0; card--) {
                size += pile.count(board.deck, card);
            }
            return size;
        }
    }

    record Copies(Pile pile, BitSet cards) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            int copies = 0;
            for (int card = cards.nextSetBit(0); card >= 0; card = cards.nextSetBit(card + 1)) {
                copies += pile.count(board(view).deck, card);
            }
            return copies;
        }
    }
}
