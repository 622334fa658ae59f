package dev.dicelab.prototypes.combat.hunt;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.View;
import dev.dicelab.core.hunt.MoveTraits;
import dev.dicelab.prototypes.combat.observe.ObservedFight;
import dev.dicelab.prototypes.combat.observe.ScriptVariables;
import dev.dicelab.prototypes.combat.play.Resolver;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The traits of a fight's moves. Each sort of move has some of its own, and some for each card: a player can learn to
 * like a card early or late, or only while some status is on the table. No trait is written for a particular card.
 */
public final class FightTraits implements MoveTraits {
    /** An amount counts as at most so many usual ones, or one huge card would drown all else. */
    private static final float MOST_USUAL = 6;

    private static final int LATE_TURN = 8;

    private enum Sort {
        SLOT(0.5f, "play"),
        INSTANT(3, ""),
        ETCH_PICKING(-2, "etch"),
        ETCH_OTHER(-0.5f, "etch"),
        SCRAPE_PICKING(-3, "scrape"),
        SCRAPE_OTHER(-2, "scrape"),
        NUDGE(-1, "nudge"),
        REROLL(-1, "reroll"),
        KEEP(0, ""),
        GIVE_UP(0, ""),
        PAY(0, ""),
        TARGET(0, ""),
        SKIP(-1, "");

        static final List<Sort> ALL = List.of(values());
        final float hunch;

        /** Empty if no fight can be won without such moves. */
        final String verb;

        Sort(float hunch, String verb) {
            this.verb = verb;
            this.hunch = hunch;
        }

        @SuppressWarnings("EnumOrdinal") // It is never stored.
        int index() {
            return ordinal();
        }
    }

    // The traits of a sort, by position. Each card has the first three again, and then one for each status.
    private static final List<String> OWN = List.of(
            "any",
            "late",
            "again",
            "cost",
            "leaves none",
            "leaves 1",
            "odds",
            "damage",
            "block",
            "stacks",
            "flow",
            "pips",
            "decisive",
            "beside a card",
            "paired",
            "of a card");
    private static final int ANY = 0;
    private static final int LATE = 1;
    private static final int AGAIN = 2;
    private static final int COST = 3;
    private static final int LEAVES_NONE = 4;
    private static final int LEAVES_ONE = 5;
    private static final int ODDS = 6;
    private static final int DAMAGE = 7;
    private static final int BLOCK = 8;
    private static final int STACKS = 9;
    private static final int FLOW = 10;
    private static final int PIPS = 11;
    private static final int DECISIVE = 12;
    private static final int BESIDE = 13;
    private static final int PAIRED = 14;
    private static final int OF_A_CARD = 15;
    private static final int FIRST_STATUS = 3;

    private final Spec spec;
    private final List<Trait> all = new ArrayList<>();
    private final Glance seen;
    private final float usual;

    /** If so, one card may change what the next does within a resolve, and only trying it tells what a nudge gains. */
    private final boolean cardsReadTheFight;

    /** By sort, where its traits begin; and by card, where that card's lie among them. */
    private final int[] sorts = new int[Sort.ALL.size()];

    private final int[] cards;
    private final int[] faces;

    public FightTraits(Spec spec) {
        this.spec = spec;
        seen = new Glance(spec);
        usual = usualDamage(spec);
        cardsReadTheFight = spec.hasSlots()
                && spec.cardsInPlay().anyMatch(card -> !card.effects().isFixed());
        cards = new int[spec.cards().size()];
        faces = new int[spec.dice().size()];
        List<String> ofCard = Stream.concat(
                        OWN.stream().limit(FIRST_STATUS), seen.watched.stream().map(status -> "under " + status.word()))
                .toList();
        List<String> names = new ArrayList<>(OWN);
        Map<Integer, String> used = new HashMap<>();
        for (int card : spec.inPlay().cards()) {
            cards[card] = names.size();
            used.put(cards[card] + ANY, spec.cards().get(card).name());
            ofCard.forEach(name -> names.add(spec.cards().get(card).name() + "\n" + name));
        }
        for (Sort sort : Sort.ALL) {
            if (occurs(sort)) {
                sorts[sort.index()] = all.size();
                for (int i = 0; i < names.size(); i++) {
                    all.add(new Trait(
                            sort + " " + names.get(i),
                            hunch(sort, i),
                            sort == Sort.GIVE_UP ? "" : used.getOrDefault(i, ""),
                            i == ANY ? sort.verb : ""));
                }
            }
        }
    }

    private boolean occurs(Sort sort) {
        return switch (sort) {
            case SLOT -> spec.hasSlots();
            case INSTANT -> !spec.hasSlots() || spec.cardsInPlay().anyMatch(card -> card.is(Card.Keyword.INSTANT));
            case ETCH_PICKING, ETCH_OTHER -> spec.rules().has("etch");
            case SCRAPE_PICKING, SCRAPE_OTHER -> spec.rules().has("scrape");
            case NUDGE -> spec.rules().has("nudge");
            case REROLL -> spec.rules().has("reroll");
            case KEEP, GIVE_UP -> spec.hasChoices();
            case PAY -> spec.hasPool();
            case TARGET -> spec.hasCrowds();
            case SKIP -> spec.hasChoices() || spec.isRun();
        };
    }

    private static float hunch(Sort sort, int trait) {
        boolean turnsADie = sort == Sort.NUDGE || sort == Sort.REROLL;
        float sign = sort == Sort.GIVE_UP ? -1 : turnsADie ? 2 : 1;
        return switch (trait) {
            case ANY -> sort.hunch;
            case DAMAGE, DECISIVE -> sign;
            case BLOCK, STACKS, FLOW -> 0.6f * sign;
            case PIPS -> turnsADie ? 4 : 0;
            case COST -> sort == Sort.INSTANT ? -0.5f : 0;
            case LEAVES_NONE -> sort == Sort.INSTANT || turnsADie ? 0 : -1;
            case OF_A_CARD -> -3;
            default -> 0;
        };
    }

    /** The median over the whole pool, so that it is the same in every build. */
    private static float usualDamage(Spec spec) {
        double[] amounts = spec.cards().stream()
                .flatMap(card -> card.effects().all(Effect.Shift.class))
                .filter(Effect.Shift::hurts)
                .mapToDouble(shift -> shift.amount() instanceof Amount.Plain plain ? plain.mean() : 0)
                .filter(amount -> amount > 0)
                .sorted()
                .toArray();
        return amounts.length == 0 ? 3 : (float) amounts[amounts.length / 2];
    }

    @Override
    public List<Trait> all() {
        return all;
    }

    @Override
    public void describe(View view, int action, Sink sink) {
        ObservedFight fight = (ObservedFight) view;
        seen.at(fight);
        switch (Actions.verb(action)) {
            case Verb.PLAY, Verb.USE -> play(fight, action, sink);
            case Verb.ETCH -> etch(fight, action, sink);
            case Verb.SCRAPE -> scrape(fight, action, sink);
            case Verb.NUDGE, Verb.REROLL -> turnDie(fight, action, sink);
            case Verb.CHOOSE -> {
                int at = sorts[(ScriptVariables.keeps(fight) ? Sort.KEEP : Sort.GIVE_UP).index()];
                card(fight, at, Verb.card(action), 1, sink);
            }
            case Verb.SPEND ->
                sink.add(sorts[Sort.PAY.index()] + PIPS, pips(fight.board.dice.rings[Verb.place(action)].shows()));
            case Verb.TARGET -> {
                Unit enemy = fight.board.units.unit(Verb.place(action));
                int at = sorts[Sort.TARGET.index()];
                sink.add(at + DECISIVE, enemy == fight.board.units.weakest() ? 1 : 0);
                sink.add(at + PAIRED, spec.enemies().get(enemy.kind()).minion() ? 1 : 0);
                sink.add(at + BLOCK, scaled(fight.lookahead.incomingFrom(enemy)));
            }
            case Verb.SKIP -> sink.add(sorts[Sort.SKIP.index()] + ANY, 1);
            default -> {}
        }
    }

    private void play(ObservedFight fight, int action, Sink sink) {
        int card = fight.visible.card(action);
        if (Actions.verb(action) == Verb.PLAY && !fight.options.isInstant(card)) {
            int at = paid(fight, Sort.SLOT, action, sink);
            float odds = (float) fight.visible.chanceOfSlot(Verb.place(action));
            sink.add(at + ODDS, 3 * odds);
            sink.add(at + AGAIN, fight.board.slots.count - fight.board.slots.empty());
            card(fight, at, card, 3 * odds, sink);
            return;
        }
        int at = paid(fight, Sort.INSTANT, action, sink);
        Board board = fight.board;
        double damage = fight.visible.printedFor(action, Quantity.DAMAGE.column());
        double block = fight.visible.printedFor(action, Quantity.BLOCK_COLUMN);
        double needed = block > 0 ? Math.max(0, fight.lookahead.incoming() - board.hero.block()) : 0;
        sink.add(at + DAMAGE, scaled(damage));
        sink.add(at + BLOCK, scaled(Math.min(block, needed)));
        sink.add(at + DECISIVE, damage >= board.units.weakest().hp() ? 1 : 0);
        beyondBlows(fight, at, card, 1, sink);
        int die = fight.options.die(action);
        float again = die < 0 ? Math.min(4, board.turn.plays()) / 2f : pips(board.dice.rings[die].shows());
        sink.add(at + cards[card] + AGAIN, again);
    }

    private void etch(ObservedFight fight, int action, Sink sink) {
        int card = Verb.card(action);
        Ring ring = fight.board.dice.ofFace(Verb.place(action));
        int index = Verb.place(action) - ring.offset;
        int at = paid(fight, ring.role == CombatDie.Role.PICKS ? Sort.ETCH_PICKING : Sort.ETCH_OTHER, action, sink);
        float odds = (float) ring.chanceIfEtched(index, card) * ring.size;
        sink.add(at + ODDS, odds - 1);
        sink.add(at + BESIDE, Face.isEtched(ring.face(ring.nearestWritten(index, Verb.FORWARD))) ? 1 : 0);
        sink.add(at + AGAIN, ring.etched() / 2f);
        int same = 0;
        int alike = 0;
        for (int place = 0; place < fight.board.dice.faces(); place++) {
            Ring other = fight.board.dice.ofFace(place);
            int there = Face.card(other.face(place - other.offset));
            same += there == card ? 1 : 0;
            alike += there != Card.NONE && other != ring && element(there) == element(card) ? 1 : 0;
        }
        sink.add(at + PAIRED, alike);
        sink.add(at + cards[card] + AGAIN, same);
        card(fight, at, card, 1, sink);
    }

    private int element(int card) {
        return spec.cards().get(card).element();
    }

    /** Its card is the one that gains the face's chance. */
    private void scrape(ObservedFight fight, int action, Sink sink) {
        Ring ring = fight.board.dice.ofFace(Verb.place(action));
        int index = Verb.place(action) - ring.offset;
        int at = paid(fight, ring.role == CombatDie.Role.PICKS ? Sort.SCRAPE_PICKING : Sort.SCRAPE_OTHER, action, sink);
        int heir = Face.card(ring.face(ring.nearestWritten(index, Verb.FORWARD)));
        sink.add(at + OF_A_CARD, Face.isEtched(ring.face(index)) ? 1 : 0);
        sink.add(at + AGAIN, ring.etched() / 2f);
        sink.add(at + PIPS, ring.role == CombatDie.Role.POOL ? pips(ring.face(index)) : 0);
        sink.add(at + STACKS, seen.hasOwnStatus() ? 1 : 0);
        if (heir != Card.NONE) {
            sink.add(at + BESIDE, 1);
            card(fight, at, heir, 1, sink);
        }
    }

    /** It has the traits of what would fire, less those of what fires now. */
    private void turnDie(ObservedFight fight, int action, Sink sink) {
        boolean nudges = Actions.verb(action) == Verb.NUDGE;
        int at = paid(fight, nudges ? Sort.NUDGE : Sort.REROLL, action, sink);
        Ring ring = fight.board.dice.rings[fight.options.die(action)];
        fight.moves.resolver.read(faces);
        shown(fight, at, ring, ring.shows(), -1, sink);
        if (nudges) {
            shown(fight, at, ring, ring.nudged(Verb.direction(action)), 1, sink);
            if (cardsReadTheFight) {
                double gain = seen.gainOf(action);
                sink.add(at + DECISIVE, Math.copySign(scaled(Math.abs(gain)), (float) gain));
            }
        }
        for (int index = 0; !nudges && index < ring.size; index++) {
            if (ring.settle(index) == index) {
                shown(fight, at, ring, ring.face(index), (float) ring.chance(index), sink);
            }
        }
    }

    private void shown(ObservedFight fight, int at, Ring ring, int face, float share, Sink sink) {
        if (!spec.hasSlots()) {
            sink.add(at + PIPS, share * pips(face));
            card(fight, at, Face.card(face), share, sink);
            return;
        }
        Resolver resolver = fight.moves.resolver;
        faces[ring.die] = face;
        for (int die : resolver.pickers) {
            int card = resolver.picked(faces[die]);
            card(fight, at, card, card == Card.NONE ? 0 : share * resolver.halves(card, faces) / 2, sink);
        }
        for (int die : resolver.matchers) {
            card(fight, at, Face.card(faces[die]), share, sink);
        }
    }

    /** Tells of what every move has, and returns where the traits of its sort begin. */
    private int paid(Fight fight, Sort sort, int action, Sink sink) {
        int at = sorts[sort.index()];
        int cost = fight.options.cost(action);
        int left = fight.turn.energy() - cost;
        sink.add(at + ANY, 1);
        sink.add(at + LATE, late(fight));
        sink.add(at + COST, Math.min(MOST_USUAL, cost));
        sink.add(at + LEAVES_NONE, cost > 0 && left == 0 ? 1 : 0);
        sink.add(at + LEAVES_ONE, cost > 0 && left == 1 ? 1 : 0);
        return at;
    }

    private void card(ObservedFight fight, int at, int card, float share, Sink sink) {
        if (card != Card.NONE && share != 0) {
            sink.add(at + DAMAGE, share * scaled(seen.damage(card)));
            sink.add(at + BLOCK, share * scaled(seen.block(card)));
            beyondBlows(fight, at, card, share, sink);
        }
    }

    private void beyondBlows(ObservedFight fight, int at, int card, float share, Sink sink) {
        sink.add(at + FLOW, share * Math.min(3, seen.flow(card)));
        sink.add(at + STACKS, share * Math.min(2, seen.stacks(card)));
        int own = at + cards[card];
        sink.add(own + ANY, share);
        sink.add(own + LATE, share * late(fight));
        for (long left = seen.statuses(); left != 0; left = Bits.rest(left)) {
            sink.add(own + FIRST_STATUS + Bits.lowest(left), share);
        }
    }

    /** From -1 to 1. */
    private static float late(Fight fight) {
        return 2f * Math.min(LATE_TURN, fight.turn.number()) / LATE_TURN - 1;
    }

    private float scaled(double amount) {
        return Math.min(MOST_USUAL, (float) amount / usual);
    }

    private static float pips(int face) {
        return Math.min(MOST_USUAL, Face.pips(face) / 3f);
    }

    @Override
    public int kind(View view, int action) {
        ObservedFight fight = (ObservedFight) view;
        int verb = Actions.verb(action);
        boolean bySlot = verb == Verb.PLAY || verb == Verb.TARGET;
        int card = verb == Verb.PICK || verb == Verb.BUY ? Card.NONE : fight.visible.card(action);
        return Verb.action(verb, card + 1, bySlot ? 0 : fight.options.die(action) + 1);
    }

    @Override
    public Optional<String> card(View view, int action) {
        int verb = Actions.verb(action);
        int card = verb == Verb.PLAY || verb == Verb.ETCH || verb == Verb.USE
                ? ((ObservedFight) view).visible.card(action)
                : Card.NONE;
        return card == Card.NONE || card >= spec.names().cards().size()
                ? Optional.empty()
                : Optional.of(spec.cards().get(card).name());
    }
}
