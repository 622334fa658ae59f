package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.prototypes.combat.Rules.Resolution;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One fight, and the order of its turns. What is legal is in {@link Options}; what scripts see, in {@link Sight}. */
final class Fight implements GameState {
    static final int MAX_ACTIONS_PER_TURN = 10_000;

    final Setup setup;
    final Card[] cards;
    final Fighter hero;
    final Fighter enemy;
    final Ring number;
    final Ring element;
    final Deck deck;
    /** The card in each slot, or {@link Card#NONE}. */
    final int[] slots;
    /** How often each verb has been used this turn. */
    final int[] used = new int[Move.VERBS.size()];

    final Options options;
    final Sight sight;

    int turn;
    int energy;
    int intent;
    boolean rolled;
    /** A bit for each verb that may have a legal action now, so that asking for any other costs next to nothing. */
    int openVerbs;

    private final Herald herald = new Herald();
    private final RandomStream enemyLuck = new RandomStream("enemy");
    private final int totalWeight;
    /** By element, the elements that are opposite to it. */
    private final BitSet[] opposites;

    private Outcome outcome = Outcome.PLAYING;
    private boolean gateSpent;
    private int actions;
    private int actionsBeforeTurn;

    Fight(Setup setup) {
        this.setup = setup;
        cards = setup.cards().toArray(Card[]::new);
        int scratch = Stream.of(
                        setup.cards().stream().map(Card::effects),
                        setup.enemy().intents().stream().map(Setup.Intent::effects),
                        Stream.ofNullable(setup.rules().doubles()))
                .flatMap(Function.identity())
                .mapToInt(Effects::scratchSize)
                .max()
                .orElse(0);
        hero = new Fighter(Herald.HERO, setup.heroHp(), scratch, herald);
        enemy = new Fighter(Herald.ENEMY, setup.enemy().hp(), scratch, herald);
        number = new Ring(setup, Move.NUMBER);
        element = new Ring(setup, Move.ELEMENT);
        deck = new Deck(setup.cards(), setup.hand(), herald);
        slots = new int[setup.slots()];
        totalWeight =
                setup.enemy().intents().stream().mapToInt(Setup.Intent::weight).sum();
        opposites = Stream.generate(BitSet::new).limit(setup.elements().size()).toArray(BitSet[]::new);
        setup.rules().opposites().forEach(pair -> opposites[pair.get(0)].set(pair.get(1)));
        options = new Options(this);
        sight = new Sight(this);
    }

    @Override
    public void start(long seed) {
        reseed(seed);
        hero.reset();
        enemy.reset();
        number.reset();
        element.reset();
        deck.reset();
        Arrays.fill(slots, Card.NONE);
        turn = actions = 0;
        energy = setup.energy().start();
        gateSpent = false;
        outcome = Outcome.PLAYING;
        number.drawLanding();
        element.drawLanding();
        upkeep();
    }

    private void upkeep() {
        turn++;
        herald.tell(Herald.TURN_START, turn, 0, 0);
        seekTurn();
        rolled = false;
        number.shown = element.shown = Ring.NOWHERE;
        Arrays.fill(used, 0);
        actionsBeforeTurn = actions;
        hero.wake();
        if (hero.isDown()) {
            endTurn();
            return;
        }
        if (!gateSpent && enemy.hp <= setup.rules().gateHp()) {
            gateSpent = true;
            element.writeOnFirstBlank(Face.WILD);
        }
        energy = setup.energy().atUpkeep(energy, emptySlots());
        deck.drawHand();
        intent = nextIntent();
        openVerbs = options.openVerbs();
    }

    private int nextIntent() {
        List<Setup.Intent> intents = setup.enemy().intents();
        if (setup.enemy().order() == Setup.Order.CYCLE) {
            return (turn - 1) % intents.size();
        }
        int picked = 0;
        for (int left = enemyLuck.nextInt(totalWeight);
                left >= intents.get(picked).weight();
                picked++) {
            left -= intents.get(picked).weight();
        }
        return picked;
    }

    @Override
    public void apply(int action) {
        int verb = Actions.verb(action);
        if (++actions - actionsBeforeTurn > MAX_ACTIONS_PER_TURN) {
            throw endlessTurn();
        }
        energy -= options.cost(action);
        used[verb]++;
        Ring ring = ring(Move.die(action));
        switch (verb) {
            case Move.PLAY -> {
                deck.takeFromHand(Move.card(action));
                slots[Move.place(action)] = Move.card(action);
            }
            case Move.ETCH -> {
                deck.takeFromHand(Move.card(action));
                ring.etch(Move.place(action), Move.card(action));
            }
            case Move.SCRAPE -> ring.scrape(Move.place(action));
            case Move.ROLL -> roll();
            case Move.NUDGE -> {
                ring.shown = options.nudgeTarget(action);
                herald.tell(Herald.SHOW, Move.die(action), ring.shown, 0);
            }
            case Move.REROLL -> {
                ring.reroll();
                herald.tell(Herald.SHOW, Move.die(action), ring.shown, 0);
            }
            default -> finishTurn();
        }
        openVerbs = outcome == Outcome.PLAYING ? options.openVerbs() : 0;
    }

    private void roll() {
        rolled = true;
        number.roll();
        element.roll();
        herald.tell(Herald.SHOW, Move.NUMBER, number.shown, 0);
        herald.tell(Herald.SHOW, Move.ELEMENT, element.shown, 0);
    }

    private void finishTurn() {
        resolve();
        if (!isDecided()) {
            deck.discardHand();
            hero.wearOff();
            enemy.wake();
            enemy.fire(shownIntent(), Fighter.SINGLE, hero, Herald.BY_INTENT);
            enemy.wearOff();
        }
        endTurn();
        if (outcome == Outcome.PLAYING) {
            upkeep();
        }
    }

    private void resolve() {
        int numberFace = number.shownFace();
        int elementFace = element.shownFace();
        int picked = picked(numberFace);
        int halves = halves(picked, elementFace);
        if (halves > 0) {
            fire(picked, halves);
            if (Face.isBase(numberFace)) {
                slots[numberFace] = Card.NONE;
                deck.discard(picked);
            }
        }
        if (Face.isEtched(elementFace)) {
            fire(Face.card(elementFace), Fighter.SINGLE);
            Effects doubles = setup.rules().doubles();
            if (doubles != null && elementFace == numberFace) {
                hero.fire(doubles, Fighter.SINGLE, enemy, Herald.BY_DOUBLES);
            }
        }
    }

    private void fire(int card, int halves) {
        if (!isDecided()) {
            herald.tell(Herald.FIRE, card, halves, 0);
            hero.fire(cards[card].effects(), halves, enemy, card);
        }
    }

    private void endTurn() {
        if (isDecided()) {
            outcome = enemy.isDown() ? Outcome.WIN : Outcome.LOSS;
        } else if (turn == setup.maxTurns()) {
            outcome = Outcome.TIMEOUT;
        }
        herald.tell(Herald.TURN_END, turn, 0, 0);
    }

    private boolean isDecided() {
        return hero.isDown() || enemy.isDown();
    }

    /** The card that a face of the number die picks, or {@link Card#NONE}. */
    int picked(int numberFace) {
        return Face.isBase(numberFace) ? slots[numberFace] : Face.card(numberFace);
    }

    /** The multiplier of a picked card under a face of the element die, in halves; 0 if it does not fire. */
    int halves(int card, int elementFace) {
        if (card == Card.NONE) {
            return 0;
        }
        int own = cards[card].element();
        int given = Face.isEtched(elementFace) ? cards[Face.card(elementFace)].element() : elementFace;
        boolean matches = given == own || given == Face.WILD;
        if (setup.rules().resolution() == Resolution.BOTH_MATCH) {
            return matches ? Fighter.SINGLE : 0;
        }
        if (matches) {
            return Fighter.DOUBLE;
        }
        return given != Face.BLANK && opposites[own].get(given) ? Fighter.HALF : Fighter.SINGLE;
    }

    Ring ring(int die) {
        return die == Move.NUMBER ? number : element;
    }

    Effects shownIntent() {
        return setup.enemy().intents().get(intent).effects();
    }

    int emptySlots() {
        int empty = 0;
        for (int card : slots) {
            empty += card == Card.NONE ? 1 : 0;
        }
        return empty;
    }

    private PlayException endlessTurn() {
        String verb = Move.VERBS.get(used[Move.NUDGE] > used[Move.REROLL] ? Move.NUDGE : Move.REROLL);
        return new PlayException("rules." + verb + ": turn " + turn + " has not ended after "
                + Numbers.grouped(MAX_ACTIONS_PER_TURN) + " actions; give the rule a perTurn, or make the policy stop");
    }

    @Override
    public int mover() {
        return 0;
    }

    @Override
    public int legal(int verb, int[] into, int from) {
        return (openVerbs >>> verb & 1) == 0 ? from : options.list(verb, into, from);
    }

    @Override
    public boolean allows(int action) {
        int verb = Actions.verb(action);
        return verb <= Move.RESOLVE && (openVerbs >>> verb & 1) != 0 && options.allows(action);
    }

    @Override
    public int defaultAction() {
        return Actions.of(rolled ? Move.RESOLVE : Move.ROLL, 0);
    }

    @Override
    public String describe(int action) {
        return options.describe(action);
    }

    @Override
    public Outcome outcome() {
        return outcome;
    }

    @Override
    public void measure(double[] into, int from) {
        into[from + Combat.WON] = outcome == Outcome.WIN ? 1 : 0;
        into[from + Combat.TIMED_OUT] = outcome == Outcome.TIMEOUT ? 1 : 0;
        into[from + Combat.TURNS] = turn;
        into[from + Combat.DAMAGE] = (double) enemy.lost;
        into[from + Combat.HP_LOST] = hero.maxHp - hero.hp;
        into[from + Combat.ACTIONS] = actions;
        into[from + Combat.HP_LEFT] = hero.hp;
        into[from + Combat.MARGIN] = hero.hp - enemy.hp;
    }

    @Override
    public void listen(@Nullable Listener listener) {
        herald.listen(listener);
    }

    @Override
    public void copyInto(GameState state) {
        Fight other = (Fight) state;
        hero.copyInto(other.hero);
        enemy.copyInto(other.enemy);
        number.copyInto(other.number);
        element.copyInto(other.element);
        deck.copyInto(other.deck);
        enemyLuck.copyInto(other.enemyLuck);
        System.arraycopy(slots, 0, other.slots, 0, slots.length);
        System.arraycopy(used, 0, other.used, 0, used.length);
        other.turn = turn;
        other.energy = energy;
        other.intent = intent;
        other.rolled = rolled;
        other.openVerbs = openVerbs;
        other.outcome = outcome;
        other.gateSpent = gateSpent;
        other.actions = actions;
        other.actionsBeforeTurn = actionsBeforeTurn;
    }

    @Override
    public void imagine(GameState into, long seed) {
        copyInto(into);
        Fight other = (Fight) into;
        other.reseed(seed);
        other.seekTurn();
        other.deck.reshufflePile();
        for (int die = Move.NUMBER; die <= Move.ELEMENT; die++) {
            if (!ring(die).isKnown()) {
                other.ring(die).drawLanding();
            }
        }
    }

    private void reseed(long seed) {
        hero.reseed(seed);
        enemy.reseed(seed);
        number.reseed(seed);
        element.reseed(seed);
        deck.reseed(seed);
        enemyLuck.start(seed);
    }

    private void seekTurn() {
        hero.seek(turn);
        enemy.seek(turn);
        number.seek(turn);
        element.seek(turn);
    }
}
