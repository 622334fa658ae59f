package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.state.Verb;

/** How far the run, the fight and the turn have come, and what there is to spend. */
final class TurnSigns {
    /** The last turns before a timeout, which are told apart. */
    private static final int CLOSING = 8;

    private final Board board;
    private final Turn turn;
    private final Rules rules;
    private final boolean carries;
    private final int number;
    private final int closing;
    private final int stage;
    private final int energy;
    private final int owedCards;
    private final int owedEnergy;
    private final int nudges;
    private final int rerolls;
    private final int fight;
    private final int reward;

    TurnSigns(Board board, SignList list) {
        Spec spec = board.spec;
        this.board = board;
        turn = board.turn;
        rules = spec.rules();
        carries = spec.energy().carry();
        number = list.count("turn");
        closing = list.count("turn.closing");
        stage = list.plain("turn.planning");
        list.plain("turn.rolling");
        list.plain("turn.over");
        energy = list.count("energy");
        owedCards = list.count("owed.cards");
        owedEnergy = list.count("owed.energy");
        nudges = list.count("nudges");
        rerolls = list.count("rerolls");
        fight = list.several(spec.hasMap() ? 0 : spec.encounters().size() - 1, i -> "run.fight" + (i + 2));
        reward = list.several(spec.hasMap() ? 0 : spec.run().rewards().size(), i -> "run.picked" + (i + 1));
    }

    void write(float[] signs, boolean midTurn) {
        boolean planning = midTurn && turn.stage() == Turn.PLAN;
        signs[number] = turn.number();
        signs[closing] = Math.max(0, CLOSING - (board.spec.maxTurns() - turn.number()));
        signs[stage + (planning ? 0 : midTurn ? 1 : 2)] = 1;
        signs[energy] = planning || carries ? turn.energy() : 0;
        signs[owedCards] = turn.owedCards();
        signs[owedEnergy] = (float) turn.owedEnergy();
        if (midTurn) {
            signs[nudges] = left(Verb.NUDGE, rules.nudge());
            signs[rerolls] = left(Verb.REROLL, rules.reroll());
        }
        if (!board.spec.hasMap() && board.progress.encounter() > 0) {
            signs[fight + board.progress.encounter() - 1] = 1;
        }
        if (turn.stage() == Turn.REWARD && board.progress.taken() != Reward.NONE) {
            signs[reward + board.progress.taken()] = 1;
        }
    }

    private int left(int verb, Rules.Cost rule) {
        int allowed = Math.min(CLOSING, rule.perTurn() - turn.uses(verb));
        return rule.energy() == 0 ? allowed : Math.min(allowed, turn.energy() / rule.energy());
    }
}
