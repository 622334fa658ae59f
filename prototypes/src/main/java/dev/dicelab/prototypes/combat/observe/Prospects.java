package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.prototypes.combat.engine.Chance;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Journey;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;
import java.util.List;

/** What a reward comes to, on average, when it is taken on a copy. It keeps the last that was asked about. */
final class Prospects {
    enum Figure {
        HP("hp", "The HP that it would give; below 0 if it takes some."),
        MAX_HP("maxHp", "The same for the most HP."),
        GOLD("gold", "The same for gold, apart from its price."),
        CARDS("cards", "Playable cards that it would add to the deck."),
        JUNK("junk", "Cards that it would add which cannot be played."),
        RELICS("relics", "Relics and equipment that it would give."),
        POTIONS("potions", "Potions that it would give."),
        OFFERS("offers", "Further offers that it would make."),
        UPGRADES("upgrades", "Cards that it would let the player upgrade."),
        REMOVALS("removals", "Cards that it would let the player remove."),
        FACES("faces", "Faces that it would write, or let the player etch or scrape."),
        PIPS("pips", "How many more pips the faces of a pool would have together.");

        static final List<Figure> ALL = List.of(values());

        final String word;
        final String meaning;

        Figure(String word, String meaning) {
            this.word = word;
            this.meaning = meaning;
        }

        @SuppressWarnings("EnumOrdinal") // It is never stored.
        int index() {
            return ordinal();
        }
    }

    private static final long ANY_SEED = 0;

    private final Fight fight;
    private final Fight copy;
    private final double[] figures = new double[Figure.ALL.size()];
    private long version = -1;
    private int reward;

    Prospects(Fight fight) {
        this.fight = fight;
        copy = new ObservedFight(fight.spec);
    }

    double of(int asked, Figure figure) {
        Reward taken = fight.spec.run().rewards().get(asked);
        if (taken.card() != Card.NONE) {
            return figure == figureOf(fight.spec.cards().get(taken.card())) ? 1 : 0;
        }
        if (version != fight.version() || reward != asked) {
            version = -1;
            Arrays.fill(figures, 0);
            Chance chance = copy.runner.chance;
            chance.firstPath(Chance.Look.FORECAST);
            do {
                fight.imagine(copy, ANY_SEED);
                copy.runner.spoils.take(asked, 0);
                count(copy.board, chance.weight());
                count(fight.board, -chance.weight());
                add(Figure.FACES, chance.weight() * changedFaces());
            } while (chance.nextPath());
            version = fight.version();
            reward = asked;
        }
        // Chances are not exact, and what is 0 on paper must be 0 here.
        return Math.rint(figures[figure.index()] * 1e6) / 1e6;
    }

    private static Figure figureOf(Card card) {
        return switch (card.kind()) {
            case POTION -> Figure.POTIONS;
            case EQUIPMENT -> Figure.RELICS;
            default -> card.is(Card.Keyword.UNPLAYABLE) ? Figure.JUNK : Figure.CARDS;
        };
    }

    private void add(Figure figure, double amount) {
        figures[figure.index()] += amount;
    }

    private void count(Board board, double weight) {
        Spec spec = board.spec;
        Journey journey = board.journey();
        add(Figure.HP, weight * board.hero.hp());
        add(Figure.MAX_HP, weight * board.hero.maxHp());
        add(Figure.GOLD, weight * board.gold());
        add(Figure.OFFERS, weight * journey.due.size());
        int upgradable = 0;
        for (int index = 0; index < spec.names().cards().size(); index++) {
            Card card = spec.cards().get(index);
            int copies = board.deck.held(index);
            if (copies > 0) {
                add(figureOf(card), weight * copies);
                upgradable += card.upgrade() == Card.NONE ? 0 : copies;
            }
        }
        for (int i = 0; i < spec.statuses().size(); i++) {
            Status status = spec.statuses().get(i);
            add(
                    Figure.RELICS,
                    status.source() == Status.Source.RELIC
                            ? weight * board.hero.has(status.quantity().column())
                            : 0);
        }
        int blanks = board.dice.faces() - board.dice.written();
        add(Figure.UPGRADES, weight * Math.min(upgradable, journey.owed(Effect.Chore.UPGRADE)));
        add(Figure.REMOVALS, weight * Math.min(board.deck.ownedSize(), journey.owed(Effect.Chore.REMOVE)));
        add(
                Figure.FACES,
                weight * Math.min(blanks + journey.owed(Effect.Chore.SCRAPE), journey.owed(Effect.Chore.ETCH)));
        add(Figure.FACES, weight * journey.owed(Effect.Chore.SCRAPE));
        for (int place = 0; spec.hasPool() && place < board.dice.faces(); place++) {
            add(Figure.PIPS, weight * Face.pips(board.dice.face(place)));
        }
    }

    /** A face that is blanked does not count, since that is as often a harm. */
    private int changedFaces() {
        int changed = 0;
        for (int place = 0; place < fight.board.dice.faces(); place++) {
            int face = copy.board.dice.face(place);
            changed += face != fight.board.dice.face(place) && face != Face.BLANK ? 1 : 0;
        }
        return changed;
    }
}
