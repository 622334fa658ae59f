package dev.dicelab.prototypes.combat.probe;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.ProbeOutcome;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Watches what the cards of each element do to the dice, beyond what any etched card does. */
final class ElementWatch implements Watcher {
    private final Fight fight;
    private final Attribution attribution;

    /** By element, the first observation of each habit. */
    private final Map<Integer, Map<String, Observation>> habits = new TreeMap<>();

    /** Whether the next write is the etch itself. */
    private boolean etching;

    private long game;

    ElementWatch(GameState state) {
        fight = (Fight) state;
        attribution = new Attribution(fight);
        fight.spec
                .cardsInPlay()
                .map(Card::element)
                .filter(element -> element >= 0)
                .forEach(element -> habits.put(element, new TreeMap<>()));
    }

    /** Each element has a habit, and no two have the same ones. */
    ProbeOutcome finding(int games) {
        Map<Set<String>, List<String>> alike = new LinkedHashMap<>();
        Map<String, Set<String>> byName = new LinkedHashMap<>();
        habits.forEach((element, own) -> byName.put(fight.spec.elements().get(element), own.keySet()));
        byName.forEach((name, own) ->
                alike.computeIfAbsent(own, key -> new ArrayList<>()).add(name));
        List<String> parts = new ArrayList<>();
        alike.forEach((own, names) ->
                parts.add((names.size() > 1 && !own.isEmpty() ? "each of " : "") + Words.list(names, "and") + " "
                        + (own.isEmpty() ? "did nothing to the dice" : Words.list(own, "and"))));
        boolean holds = habits.size() > 1 && alike.size() == habits.size() && !alike.containsKey(Set.<String>of());
        String sentence = habits.size() < 2
                ? "The cards have fewer than two elements."
                : "In " + Numbers.grouped(games) + " games, " + String.join("; ", parts) + ".";
        Facts all = Facts.NONE.with("elements", byName);
        return habits.values().stream()
                .flatMap(own -> own.values().stream())
                .min(Comparator.comparing(Observation::game))
                .map(first -> first.finding(holds, sentence, "", all))
                .orElse(ProbeOutcome.of(holds, sentence, all));
    }

    @Override
    public void chose(GameState state, int action) {
        attribution.chose(action);
        etching = Actions.verb(action) == Verb.ETCH;
        if (Actions.verb(action) == Verb.NUDGE
                && fight.options.cost(action) < fight.spec.rules().nudge().energy()) {
            note(
                    Face.card(fight.board.dice.rings[fight.options.die(action)].nudged(Verb.direction(action))),
                    "makes a nudge cheaper");
        }
    }

    @Override
    public void on(int event, int die, int index, int third) {
        attribution.on(event, die);
        if (event == Events.WRITE && etching) {
            etching = false;
        } else if (event == Events.WRITE && attribution.isPlayers(third)) {
            String when = attribution.isResolving()
                    ? "as it fires"
                    : Actions.verb(attribution.action) == Verb.ETCH ? "when etched" : "when played";
            int face = fight.board.dice.rings[die].face(index);
            String what = fight.runner.faces.isSwapping()
                    ? "swaps two faces "
                    : face == Face.BLANK
                            ? "blanks a face "
                            : Face.isEtched(face) ? "writes another face " : "writes a base face ";
            note(attribution.card, what + when);
        } else if (event == Events.SHOW
                && third != Ring.NOWHERE
                && third != index
                && fight.spec.blanks() == CombatDie.Blanks.TUMBLE
                && index != fight.board.dice.rings[die].nearestWritten(third, Verb.FORWARD)) {
            note(Face.card(fight.board.dice.rings[die].face(index)), "pulls a landing back");
        }
    }

    private void note(int card, String habit) {
        Card cause = card == Card.NONE ? null : fight.spec.cards().get(card);
        if (cause != null && cause.element() >= 0) {
            habits.computeIfAbsent(cause.element(), element -> new TreeMap<>())
                    .computeIfAbsent(habit, key -> Observation.of(game, fight, cause.name() + " " + habit));
        }
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        attribution.finished();
        game = gameIndex + 1;
    }
}
