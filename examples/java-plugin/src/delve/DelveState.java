package delve;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.random.RandomStream;

/** One game in progress. It is used for game after game, so {@link #start} sets every field. */
final class DelveState implements GameState {
    // Positions in verbs() and events().
    private static final int DRAW = Actions.of(0, 0);
    private static final int LEAVE = Actions.of(1, 0);
    private static final int FIND = 0;
    private static final int SAVED = 1;
    private static final int FALL = 2;
    private static final int HOME = 3;

    private final Delve rules;
    private final RandomStream luck = new RandomStream("deck");

    /** The copies left of each card. A card is picked only as it is drawn, so no order lies hidden here. */
    private final int[] left;

    private int cardsLeft;
    private int delve;
    private int haul;
    private int gold;
    private int falls;
    private boolean roped;
    private Listener listener;

    DelveState(Delve rules) {
        this.rules = rules;
        this.left = new int[rules.deck().size()];
    }

    @Override
    public void start(long seed) {
        luck.start(seed);
        delve = gold = falls = 0;
        enter();
    }

    private void enter() {
        // Each delve has luck of its own, so two policies meet the same cards however long the last delve was.
        luck.seek(delve);
        haul = cardsLeft = 0;
        roped = rules.rope();
        for (int card = 0; card < left.length; card++) {
            left[card] = rules.deck().get(card).copies();
            cardsLeft += left[card];
        }
    }

    @Override
    public void apply(int action) {
        if (action == LEAVE) {
            gold += haul;
            tell(HOME, gold, 0);
            endDelve();
            return;
        }
        Delve.Card card = draw();
        if (!card.trap()) {
            haul += card.gold();
            tell(FIND, card.gold(), haul);
        } else if (roped) {
            roped = false;
            tell(SAVED, 0, 0);
        } else {
            falls++;
            tell(FALL, haul, 0);
            endDelve();
        }
    }

    private Delve.Card draw() {
        int card = 0;
        for (int pick = luck.nextInt(cardsLeft--); pick >= left[card]; card++) {
            pick -= left[card];
        }
        left[card]--;
        return rules.deck().get(card);
    }

    private void endDelve() {
        delve++;
        enter();
    }

    @Override
    public Outcome outcome() {
        return gold >= rules.goal() ? Outcome.WIN : delve == rules.delves() ? Outcome.LOSS : Outcome.PLAYING;
    }

    @Override
    public void measure(double[] into, int from) {
        into[from] = outcome() == Outcome.WIN ? 1 : 0;
        into[from + 1] = gold;
        into[from + 2] = falls;
        into[from + 3] = delve;
    }

    @Override
    public int mover() {
        return 0;
    }

    @Override
    public boolean allows(int action) {
        return outcome() == Outcome.PLAYING && (action == LEAVE || (action == DRAW && cardsLeft > 0));
    }

    @Override
    public int legal(int verb, int[] actions, int from) {
        if (!allows(Actions.of(verb, 0))) {
            return from;
        }
        actions[from] = Actions.of(verb, 0);
        return from + 1;
    }

    @Override
    public int defaultAction() {
        return LEAVE;
    }

    @Override
    public String describe(int action) {
        return action == DRAW ? "draw" : "leave";
    }

    @Override
    public void copyInto(GameState state) {
        DelveState other = (DelveState) state;
        luck.copyInto(other.luck);
        System.arraycopy(left, 0, other.left, 0, left.length);
        other.cardsLeft = cardsLeft;
        other.delve = delve;
        other.haul = haul;
        other.gold = gold;
        other.falls = falls;
        other.roped = roped;
    }

    @Override
    public void imagine(GameState into, long seed) {
        copyInto(into);
        RandomStream fresh = ((DelveState) into).luck;
        fresh.start(seed);
        fresh.seek(delve);
    }

    @Override
    public void listen(Listener next) {
        listener = next;
    }

    private void tell(int event, int first, int second) {
        if (listener != null) {
            listener.on(event, first, second, 0);
        }
    }

    int haul() {
        return haul;
    }

    int needed() {
        return rules.goal() - gold;
    }

    int delvesLeft() {
        return rules.delves() - delve - 1;
    }

    double danger() {
        int traps = 0;
        for (int card = 0; card < left.length; card++) {
            traps += rules.deck().get(card).trap() ? left[card] : 0;
        }
        return roped || cardsLeft == 0 ? 0 : (double) traps / cardsLeft;
    }
}
