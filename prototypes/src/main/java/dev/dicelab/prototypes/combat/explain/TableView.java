package dev.dicelab.prototypes.combat.explain;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.play.Resolver;
import dev.dicelab.prototypes.combat.play.Wording;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.spec.Takes;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What lies on the table, in words. It shows nothing that the player cannot see. */
final class TableView {
    final DiceView dice;

    private final Fight fight;
    private final Board board;
    private final Spec spec;
    private final boolean crowds;

    TableView(Fight fight) {
        this.fight = fight;
        board = fight.board;
        spec = fight.spec;
        dice = new DiceView(board);
        crowds = spec.hasCrowds();
    }

    /** For a player who is to choose. */
    List<String> lines() {
        boolean fighting = !board.isBetween();
        boolean apart = !crowds && spec.hasSlots();
        List<String> lines = new ArrayList<>(units(fighting && !apart));
        lines.addAll(dice.lines());
        if (!fighting) {
            return lines;
        }
        if (spec.hasSlots()) {
            lines.add("Slots:   "
                    + IntStream.range(0, board.slots.count)
                            .mapToObj(slot -> (slot + 1) + " "
                                    + (board.slots.card(slot) == Card.NONE ? "empty" : card(board.slots.card(slot))))
                            .collect(Collectors.joining("; ")));
        } else if (spec.hasPool()) {
            lines.add("Pool:    " + dice.pool());
        }
        if (apart) {
            lines.add("Intent:  " + intent(board.units.front()));
        }
        lines.addAll(board.turn.stage() == Turn.PLAN || !spec.hasSlots() ? atHand() : List.of("As is:   " + picked()));
        lines.addAll(question());
        return lines;
    }

    List<String> units(boolean withIntents) {
        boolean hasEnergy = spec.hasSlots() || spec.energy().base() > 0 || board.turn.energy() > 0;
        List<String> lines = new ArrayList<>(
                List.of("Hero:    " + holdings(board.hero) + (hasEnergy ? "; energy " + board.turn.energy() : "")));
        for (Unit enemy : crowds ? enemies() : List.of(board.units.front())) {
            lines.add("Enemy:   " + (crowds ? who(enemy) + ", " : "") + holdings(enemy)
                    + (withIntents ? "; intent: " + intent(enemy) : ""));
        }
        return lines;
    }

    List<Unit> enemies() {
        return Stream.iterate(board.units.first(), Objects::nonNull, board.units::after)
                .toList();
    }

    private List<String> atHand() {
        List<String> lines = new ArrayList<>();
        for (int card : hand().stream().distinct().toList()) {
            int copies = board.deck.count(Zone.HAND, card);
            lines.add("In hand: " + card(card) + price(card) + (copies > 1 ? ", " + copies + " copies" : ""));
        }
        for (int card : spec.inPlay().cards()) {
            if (spec.cards().get(card).kind() == Card.Kind.POTION && board.deck.gear(card) > 0) {
                lines.add("Potion:  " + card(card)
                        + (board.deck.gear(card) > 1 ? ", " + board.deck.gear(card) + " of them" : ""));
            } else if (spec.cards().get(card).kind() == Card.Kind.EQUIPMENT && board.deck.gear(card) > 0) {
                lines.add("At hand: " + card(card) + price(card)
                        + (board.hero.isWithin(spec.cards().get(card).limits()) ? "" : ", used up"));
            }
        }
        if (!spec.hasSlots() && !spec.names().deck().isEmpty()) {
            lines.add("Piles:   " + board.deck.size(Zone.DRAW) + " to draw, " + board.deck.size(Zone.DISCARD)
                    + " discarded, " + board.deck.size(Zone.EXHAUST) + " exhausted");
        }
        return lines;
    }

    private String price(int index) {
        Card card = spec.cards().get(index);
        Takes takes = card.takes();
        int cost = fight.options.cardCost(index);
        boolean free = card.is(Card.Keyword.UNPLAYABLE)
                || (cost == 0 && !spec.hasSlots() && spec.energy().base() == 0);
        return (card.is(Card.Keyword.X) ? ", cost X" : free ? "" : ", cost " + cost)
                + (takes == null ? "" : ", takes " + dice(takes));
    }

    private String dice(Takes takes) {
        return (takes.dice() == 1 ? "a die" : takes.dice() + (takes.equal() ? " equal dice" : " dice"))
                + (takes.symbol() == Face.BLANK ? "" : ", " + spec.faceName(0, takes.symbol()))
                + (takes.parity() == Takes.Parity.ANY ? "" : ", " + Setting.word(takes.parity()))
                + (takes.atLeast() > 0 ? ", at least " + takes.atLeast() : "")
                + (takes.atMost() < Face.MAX_PIPS ? ", at most " + takes.atMost() : "")
                + (takes.countdown() > 0
                        ? ", " + (takes.countdown() - board.hero.inFight(takes.tally())) + " pips to go"
                        : "");
    }

    private List<String> question() {
        List<String> lines = new ArrayList<>();
        if (board.playing.card() != Card.NONE) {
            lines.add("Playing: " + card(board.playing.card()));
        }
        if (board.turn.isOpen(Verb.CHOOSE)) {
            Effect.MoveCards move = fight.runner.cards.awaited();
            lines.add("Choose:  a card to go from " + pile(move.from()) + " to "
                    + (move.to().onTop() ? "the top of " : "") + pile(move.to().zone()));
        }
        return lines;
    }

    static String pile(Zone zone) {
        return switch (zone) {
            case DRAW -> "the draw pile";
            case HAND -> "the hand";
            case DISCARD -> "the discards";
            case EXHAUST -> "the exhausted cards";
            case NEXT -> "the next hand";
            case PLAYED -> "play";
        };
    }

    List<Integer> hand() {
        return IntStream.range(0, spec.cards().size())
                .boxed()
                .flatMap(card -> Collections.nCopies(board.deck.count(Zone.HAND, card), card).stream())
                .toList();
    }

    String name(int card) {
        return card == Card.NONE ? "-" : spec.cards().get(card).name();
    }

    String card(int index) {
        Card card = spec.cards().get(index);
        String keywords = card.keywords().stream()
                .filter(keyword -> keyword != Card.Keyword.X && (keyword != Card.Keyword.INSTANT || spec.hasSlots()))
                .sorted()
                .map(keyword -> "; " + Setting.word(keyword))
                .collect(Collectors.joining());
        return card.kind() == Card.Kind.FACE
                ? "[" + card.name() + "]"
                : card.name() + " ("
                        + (card.element() < 0 ? "" : spec.elements().get(card.element()) + ": ")
                        + card.effects().text() + keywords + ")";
    }

    String withCost(int index) {
        Card card = spec.cards().get(index);
        Takes takes = card.takes();
        return card(index)
                + (card.kind() == Card.Kind.POTION ? "" : ", cost " + (card.is(Card.Keyword.X) ? "X" : card.cost()))
                + (takes == null ? "" : ", takes " + dice(takes));
    }

    /** What it gives. */
    String reward(Reward reward) {
        Quantity relic = reward.relic();
        if (relic != null) {
            return "relic: " + relic(spec.statuses().get(relic.status()), reward.effects());
        }
        return reward.card() == Card.NONE ? reward.effects().text() : withCost(reward.card());
    }

    private String relic(Status status, Effects onGain) {
        Stream<String> passives = spec.passives().stream()
                .filter(passive -> passive.holder().equals(new Passive.OfStatus(status.quantity())))
                .map(passive ->
                        "on " + passive.cue().word + ", " + passive.effects().text());
        return Stream.of(
                        Stream.of(onGain).filter(effects -> effects.size() > 0).map(Effects::text),
                        passives,
                        status.modifiers().stream()
                                .limit(1)
                                .map(any -> status.rule().sentence()))
                .flatMap(Function.identity())
                .collect(Collectors.joining("; "));
    }

    /** As the subject of a sentence. */
    String who(Unit unit) {
        return unit == board.hero ? "the hero" : crowds ? new Wording(board, fight.options).enemy(unit) : "the enemy";
    }

    String intent(Unit enemy) {
        int name = fight.runner.intents.nameOf(enemy, enemy.intent());
        String text = fight.runner.intents.shown(enemy).text();
        return spec.hasSlots() || name < 0 || name >= spec.names().intents().size()
                ? text
                : spec.names().intents().get(name) + " (" + text + ")";
    }

    /** HP, and whatever else the unit has some of. */
    String holdings(Unit unit) {
        return unit.hp() + "/" + unit.maxHp() + " HP"
                + spec.quantities().stream()
                        .filter(quantity -> quantity.isHeld()
                                && quantity.type() != Quantity.Type.HEAL
                                && unit.has(quantity.column()) != 0)
                        .map(quantity -> ", "
                                + (quantity.canBeGiven()
                                        ? quantity.word() + " " + unit.has(quantity.column())
                                        : spec.statuses()
                                                .get(quantity.status())
                                                .rule()
                                                .name()))
                        .collect(Collectors.joining());
    }

    /** What each picking die would fire, and why. */
    String picked() {
        return IntStream.of(fight.moves.resolver.pickers).mapToObj(this::picked).collect(Collectors.joining("; "));
    }

    private String picked(int die) {
        Resolver resolver = fight.moves.resolver;
        int[] faces = resolver.read(new int[board.dice.own]);
        int card = resolver.picked(faces[die]);
        if (card == Card.NONE) {
            return faces[die] == Face.BLANK
                    ? dice.called(die) + " shows a blank"
                    : "slot " + (faces[die] + 1) + " is empty";
        }
        return name(card)
                + switch (resolver.halves(card, faces)) {
                    case 0 -> " does not match, so it does not fire";
                    case Card.HALF -> " meets its opposite, for x0.5";
                    case Card.DOUBLE -> " matches, for x2";
                    default ->
                        spec.rules().resolution() == Rules.Resolution.BOTH_MATCH
                                ? " matches"
                                : " does not match, so x1";
                };
    }
}
