package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.settings.Numbers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A fight, or one after another in a run, and the order of its turns. What is legal is in {@link Options}; what scripts
 * see, in {@link Sight}; what effects do, in {@link Caster}.
 */
final class Fight implements GameState {
    static final int MAX_ACTIONS_PER_TURN = 10_000;

    final Setup setup;
    /** If not, {@link #triggers} need not even be looked at. */
    final boolean hasPassives;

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

    final Subject subject = new Subject();
    final Resolver resolver;
    final Tactics tactics;
    final Journey journey;
    final Caster caster;
    final Triggers triggers;
    final Scorecard scorecard;
    final Options options;
    final Forecast forecast;
    final Sight sight;

    int turn;
    int energy;
    /** A bit for each empty slot, if there are no more than 64. */
    long vacant;
    /** From the draw of a turn's hand until its resolve. */
    boolean acting;

    boolean rolled;

    /** During the enemy's part of a turn, and so never at a decision. */
    boolean enemyAwake;

    /** A bit for each verb that this part of the turn has, and whose bound is not used up. */
    int openVerbs;

    private final Herald herald = new Herald();
    private final Ring[] rings;
    private final Fighter[] fighters;

    private Outcome outcome = Outcome.PLAYING;
    /** The enemy HP at or below which the gate opens; 0 if there is none, or it is spent. */
    private int gateHp;

    private int actionsThisTurn;
    private int emptySlots;

    Fight(Setup setup) {
        this.setup = setup;
        hasPassives = !setup.passives().isEmpty();
        cards = setup.cards().toArray(Card[]::new);
        hero = new Fighter(Herald.HERO, setup, herald);
        enemy = new Fighter(Herald.ENEMY, setup, herald);
        fighters = new Fighter[] {hero, enemy};
        number = new Ring(setup, Move.NUMBER, herald);
        element = new Ring(setup, Move.ELEMENT, herald);
        rings = new Ring[] {number, element};
        deck = new Deck(setup.cards(), setup.enemies().size() - 1, herald);
        slots = new int[setup.slots()];
        resolver = new Resolver(this, herald);
        tactics = new Tactics(this, herald);
        journey = new Journey(this, herald);
        caster = new Caster(this, herald);
        triggers = new Triggers(this, herald);
        scorecard = new Scorecard(this);
        options = new Options(this);
        forecast = new Forecast(this);
        sight = new Sight(this);
    }

    @Override
    public void start(long seed) {
        journey.start(seed);
        if (hasPassives) {
            triggers.startRun();
        }
        hero.enter(setup.hero().health());
        hero.lost = enemy.lost = 0;
        number.reset();
        element.reset();
        deck.reset();
        Arrays.fill(scorecard.uses, 0);
        outcome = Outcome.PLAYING;
        layTable();
        beginFight();
    }

    /** All that comes before a fight and takes no luck. A reward is picked with the table laid. */
    private void layTable() {
        Enemy next = setup.enemies().get(journey.encounter);
        enemy.enter(next.health());
        tactics.meet(next);
        if (hasPassives) {
            triggers.startFight();
        }
        caster.startFight();
        deck.gather();
        Arrays.fill(slots, Card.NONE);
        emptySlots = slots.length;
        vacant = Grids.first(slots.length);
        turn = 0;
        energy = setup.energy().start();
        openVerbs = Options.CHOOSING;
        gateHp = setup.rules().gateHp().get(journey.encounter);
        clearTurn();
    }

    private void clearTurn() {
        acting = rolled = enemyAwake = false;
        number.shown = element.shown = Ring.NOWHERE;
        tactics.hideIntent();
        for (int verb = 0; verb <= Move.SKIP; verb++) {
            used[verb] = 0;
        }
        actionsThisTurn = 0;
    }

    private void beginFight() {
        reseed(journey.fightSeed());
        number.drawLanding();
        element.drawLanding();
        herald.tell(Herald.FIGHT_START, journey.encounter, hero.hp, 0);
        upkeep();
    }

    private void upkeep() {
        turn++;
        herald.tell(Herald.TURN_START, turn, 0, 0);
        seekTurn();
        clearTurn();
        caster.startTurn();
        if (hasPassives) {
            triggers.startTurn();
        }
        hero.expire(Counter.Lasts.TURN);
        enemy.expire(Counter.Lasts.TURN);
        wake(hero);
        if (turn == 1) {
            caster.fire(journey.rewardEffects(), Fighter.SINGLE, hero, Herald.BY_REWARD);
            onAction(Cue.FIGHT_START, Card.NONE, 0);
        }
        if (enemy.hp <= gateHp && !isDecided()) {
            gateHp = 0;
            element.writeOnFirstBlank(Face.WILD);
        }
        tactics.beginPhases();
        if (!isDecided()) {
            caster.supply(this);
            acting = true;
            openVerbs = options.planning;
            tactics.showIntent();
            onTurn(Cue.TURN_START, Herald.HERO);
        }
        if (isDecided()) {
            endTurn();
        }
    }

    private void wake(Fighter side) {
        int heroHp = hero.hp;
        int enemyHp = enemy.hp;
        side.wake();
        if (hasPassives) {
            triggers.afterBlow(Triggers.NOBODY, heroHp, enemyHp);
        }
    }

    @Override
    public void apply(int action) {
        int verb = Actions.verb(action);
        if (++actionsThisTurn > MAX_ACTIONS_PER_TURN) {
            throw endlessTurn();
        }
        sight.lookAgain();
        used[verb]++;
        scorecard.uses[verb]++;
        if (verb == Move.RESOLVE) {
            finishTurn();
        } else if (verb >= Move.PICK) {
            journey.answerOffer(action);
            beginFight();
        } else {
            if (verb == Move.ROLL) {
                roll();
            } else {
                act(verb, action);
            }
            // Only a passive can end the fight before the resolve.
            if (hasPassives && isDecided()) {
                endTurn();
            }
        }
    }

    private void act(int verb, int action) {
        int die = Move.die(action);
        int card = Move.card(action);
        Ring ring = ring(die);
        energy -= options.cost(action);
        openVerbs ^= options.spent(verb, used[verb]);
        switch (verb) {
            case Move.PLAY -> {
                deck.takeFromHand(card);
                setSlot(Move.place(action), card);
                onAction(Cue.PLAY, card, die);
            }
            case Move.ETCH -> {
                deck.takeToEtch(card);
                ring.etch(Move.place(action), card);
                onAction(Cue.ETCH, card, die);
            }
            case Move.SCRAPE -> {
                int scraped = Face.card(ring.face(Move.place(action)));
                ring.put(Move.place(action), Face.BLANK, Herald.HERO);
                onAction(Cue.SCRAPE, scraped, die);
            }
            case Move.NUDGE -> {
                ring.shown = options.nudgeTarget(action);
                herald.tell(Herald.SHOW, die, ring.shown, Ring.NOWHERE);
                onAction(Cue.NUDGE, Card.NONE, die);
            }
            default -> {
                ring.reroll();
                onAction(Cue.REROLL, Card.NONE, die);
            }
        }
    }

    private void roll() {
        rolled = true;
        openVerbs = options.adjusting;
        number.roll();
        element.roll();

        onAction(Cue.ROLL, Card.NONE, 0);
    }

    private void finishTurn() {
        acting = false;
        resolver.resolve(number.shownFace(), element.shownFace());
        onTurn(Cue.TURN_END, Herald.HERO);
        if (!isDecided()) {
            deck.discardHand();
            hero.wearOff();
            enemyAwake = true;
            wake(enemy);
            onTurn(Cue.TURN_START, Herald.ENEMY);
            if (herald.isWanted(Herald.ENEMY_ACTS) && !isDecided()) {
                herald.tell(Herald.ENEMY_ACTS, 0, 0, 0);
            }
            caster.fire(tactics.shown(), Fighter.SINGLE, enemy, Herald.BY_INTENT);
            onTurn(Cue.TURN_END, Herald.ENEMY);
            enemy.wearOff();
        }
        endTurn();
    }

    /** Goes on to the next decision, or to the end of the game. */
    private void endTurn() {
        if (herald.isWanted(Herald.FACES)) {
            herald.tell(
                    Herald.FACES,
                    number.written() + element.written(),
                    number.etchedFaces() + element.etchedFaces(),
                    0);
        }
        herald.tell(Herald.TURN_END, turn, hero.hp, enemy.hp);
        if (isDecided() || turn == setup.maxTurns()) {
            endFight();
        } else {
            upkeep();
        }
    }

    private void endFight() {
        herald.tell(Herald.FIGHT_END, journey.encounter, enemy.isDown() ? 1 : 0, hero.hp);
        if (enemy.isDown() && !journey.isLastFight()) {
            journey.moveOn();
            layTable();
            journey.makeOffer();
            if (journey.offered == 0) {
                beginFight();
            }
        } else {
            outcome = enemy.isDown() ? Outcome.WIN : hero.isDown() ? Outcome.LOSS : Outcome.TIMEOUT;
            openVerbs = 0;
            scorecard.close();
        }
    }

    private void onAction(Cue cue, int card, int die) {
        if (hasPassives) {
            triggers.onAction(cue, card, die);
        }
    }

    private void onTurn(Cue cue, int side) {
        if (hasPassives) {
            triggers.onTurn(cue, side);
        }
    }

    boolean isDecided() {
        return hero.isDown() || enemy.isDown();
    }

    Ring ring(int die) {
        return rings[die];
    }

    Fighter fighter(int side) {
        return fighters[side];
    }

    /** Fills an empty slot, or with {@link Card#NONE} empties a full one. */
    void setSlot(int slot, int card) {
        slots[slot] = card;
        vacant ^= 1L << slot;
        emptySlots += card == Card.NONE ? 1 : -1;
    }

    int emptySlots() {
        return emptySlots;
    }

    private PlayException endlessTurn() {
        int most = IntStream.range(0, used.length)
                .boxed()
                .max(Comparator.comparing(verb -> used[verb]))
                .orElseThrow();
        return new PlayException("rules." + Move.VERBS.get(most) + ": turn " + turn + " has not ended after "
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
        return verb <= Move.SKIP && (openVerbs >>> verb & 1) != 0 && options.allows(action);
    }

    @Override
    public int defaultAction() {
        return journey.offered > 0 ? Move.pick(journey.onOffer(0)) : Actions.of(rolled ? Move.RESOLVE : Move.ROLL, 0);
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
        scorecard.read(into, from);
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
        tactics.copyInto(other.tactics);
        journey.copyInto(other.journey);
        caster.copyInto(other.caster);
        triggers.copyInto(other.triggers);
        scorecard.copyInto(other.scorecard);
        System.arraycopy(slots, 0, other.slots, 0, slots.length);
        System.arraycopy(used, 0, other.used, 0, used.length);
        other.sight.lookAgain();
        other.turn = turn;
        other.energy = energy;
        other.vacant = vacant;
        other.emptySlots = emptySlots;
        other.acting = acting;
        other.rolled = rolled;
        other.enemyAwake = enemyAwake;
        other.openVerbs = openVerbs;
        other.outcome = outcome;
        other.gateHp = gateHp;
        other.actionsThisTurn = actionsThisTurn;
    }

    @Override
    public void imagine(GameState into, long seed) {
        copyInto(into);
        Fight other = (Fight) into;
        other.journey.reseed(seed);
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
        hero.luck.start(seed);
        enemy.luck.start(seed);
        number.reseed(seed);
        element.reseed(seed);
        deck.reseed(seed);
        tactics.luck.start(seed);
    }

    /** Each turn's effects and rerolls have luck of their own. */
    private void seekTurn() {
        hero.luck.seek(turn);
        enemy.luck.seek(turn);
        number.seek(turn);
        element.seek(turn);
    }
}
