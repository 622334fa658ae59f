package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.core.learn.Sign;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.observe.Prices;
import dev.dicelab.prototypes.combat.run.MapFlow;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Journey;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a run has come to between two fights: where the hero is and has, and what is still to come on this floor. */
final class MapSigns {
    private static final float COPY = 0.5f;

    /** Gold is counted in such parts of a usual price. */
    private static final double COINS_A_PRICE = 4;

    private static final float PIP = 0.25f;

    private final Board board;
    private final Spec spec;
    private final Printed printed;
    private final float coin;
    private final int[] statuses;

    /** By card: its sign, or -1; and that of the card which it is an upgrade of, or -1. */
    private final int[] cards;

    private final int[] bases;
    private final int floor;
    private final int floors;
    private final int hero;
    private final int deck;
    private final int amounts;
    private final int held;
    private final int dice;
    private final int etchedAmounts;
    private final int owed;

    /** By room, where its signs begin: to be entered, left behind, and then one for each reward that is still to come. */
    private final int[] rooms;

    MapSigns(Fight fight, SignList list) {
        board = fight.board;
        spec = fight.spec;
        printed = new Printed(fight);
        coin = (float) (Prices.usual(spec) / COINS_A_PRICE);
        floor = list.add("floor", Sign.Scale.SHARE);
        floors = list.several(spec.floors(), i -> "floor" + (i + 1));
        hero = list.add("hero.hp", Sign.Scale.SHARE);
        list.plain("hero.maxHp");
        list.count("hero.gold");
        list.count("hero.potions");
        list.plain("hero.relics");
        deck = list.plain("deck.size");
        list.plain("deck.upgrades");
        list.plain("deck.junk");
        list.plain("deck.cost");
        amounts = printed.signs("deck", list);
        cards = new int[spec.cards().size()];
        bases = new int[cards.length];
        Arrays.fill(cards, -1);
        Arrays.fill(bases, -1);
        spec.inPlay()
                .cards()
                .forEach(card ->
                        cards[card] = list.plain("has." + spec.cards().get(card).name()));
        spec.inPlay().cards().stream()
                .filter(card -> spec.cards().get(card).upgrade() != Card.NONE)
                .forEach(card -> bases[spec.cards().get(card).upgrade()] = cards[card]);
        statuses = spec.statusesInPlay()
                .filter(status -> status.source() != Status.Source.GOLD)
                .mapToInt(status -> status.quantity().status())
                .toArray();
        held = list.size();
        IntStream.of(statuses)
                .mapToObj(spec.statuses()::get)
                .forEach(status -> list.add(
                        "hero." + status.quantity().word(),
                        status.source() == Status.Source.RELIC ? Sign.Scale.PLAIN : Sign.Scale.COUNT));
        dice = list.size();
        spec.ownDice()
                .forEach(die -> Stream.of(".blank", ".etched", ".pips", ".wild")
                        .forEach(word -> list.plain(die.name() + word)));
        etchedAmounts = printed.signs("etched", list);
        owed = list.several(Effect.Chore.ALL.size(), chore -> "owed." + Setting.word(Effect.Chore.ALL.get(chore)));
        list.plain("owed.offers");
        rooms = spec.map().rooms().stream()
                .mapToInt(room -> list.several(3 + room.rewards().size(), part -> room.path() + part))
                .toArray();
    }

    void write(float[] signs) {
        float mostHp = spec.hero().health().highestMax();
        signs[floor] = (float) board.progress.floor() / spec.floors();
        signs[floors + board.progress.floor()] = 1;
        signs[hero] = board.hero.hp() / mostHp;
        signs[hero + 1] = 2 * (board.hero.maxHp() / mostHp - 1);
        signs[hero + 2] = board.gold() / coin;
        signs[hero + 3] = board.deck.potions();
        for (int i = 0; i < statuses.length; i++) {
            Status status = spec.statuses().get(statuses[i]);
            signs[held + i] = board.hero.has(status.quantity().column());
            signs[hero + 4] += status.source() == Status.Source.RELIC ? COPY * signs[held + i] : 0;
        }
        writeCards(signs);
        writeDice(signs);
        writeFloor(signs);
    }

    /** A copy counts for less in a larger deck, where it is drawn less often. */
    private void writeCards(float[] signs) {
        int size = board.deck.ownedSize();
        float each = 2f
                * Math.max(1, spec.hero().hand())
                / Math.max(Math.max(1, spec.hero().hand()), size);
        signs[deck] = size / 10f;
        for (int index = 0; index < spec.names().cards().size(); index++) {
            Card card = spec.cards().get(index);
            if (card.kind() == Card.Kind.DECK) {
                float weight = each * board.deck.owned(index);
                count(signs, index, weight);
                printed.add(signs, amounts, index, weight);
                signs[deck + 1] += bases[index] < 0 ? 0 : weight;
                signs[deck + 2] += card.is(Card.Keyword.UNPLAYABLE) ? weight : 0;
                signs[deck + 3] += COPY * COPY * weight * Math.min(4, card.cost());
            } else {
                count(signs, index, COPY * board.deck.gear(index));
            }
        }
    }

    /** An upgrade counts as its card too, so that what is learnt of one holds for the other. */
    private void count(float[] signs, int card, float weight) {
        if (cards[card] >= 0) {
            signs[cards[card]] += weight;
        }
        if (bases[card] >= 0) {
            signs[bases[card]] += weight;
        }
    }

    private void writeDice(float[] signs) {
        for (int place = 0; place < board.dice.faces(); place++) {
            Ring ring = board.dice.ofFace(place);
            int face = board.dice.face(place);
            int at = dice + 4 * ring.die;
            signs[at] += face == Face.BLANK ? COPY : 0;
            signs[at + 2] += ring.role == CombatDie.Role.POOL ? PIP * Face.pips(face) * 6 / ring.size / 4 : 0;
            signs[at + 3] += face == Face.WILD ? COPY : 0;
            if (Face.isEtched(face)) {
                float odds = (float) (3 * ring.chance(place - ring.offset));
                signs[at + 1] += odds;
                count(signs, Face.card(face), odds);
                printed.add(signs, etchedAmounts, Face.card(face), 2 * odds);
            }
        }
    }

    private void writeFloor(float[] signs) {
        Journey journey = board.journey();
        for (int chore = 0; chore < Effect.Chore.ALL.size(); chore++) {
            signs[owed + chore] = Math.min(3, journey.owed(Effect.Chore.ALL.get(chore)));
        }
        signs[owed + Effect.Chore.ALL.size()] = journey.due.size();
        int step = journey.step();
        if (step >= MapFlow.ENTER && journey.doors.size() == 0) {
            signs[
                    rooms[journey.room()]
                            + (step == MapFlow.ENTER
                                    ? 0
                                    : step == MapFlow.LEAVE
                                            ? 1
                                            : step < MapFlow.LEAVE ? 2 : 3 + step - MapFlow.REWARDS)] = 1;
        }
    }
}
