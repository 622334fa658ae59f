package dev.dicelab.prototypes.combat.probe;

import static java.util.Objects.requireNonNullElse;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.explain.DiceView;
import dev.dicelab.prototypes.combat.observe.ObservedFight;
import dev.dicelab.prototypes.combat.play.Options;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Watches the faces of the dice: who changes them, whether that shows, and whether it lasts. */
final class FaceWatch implements Watcher {
    // Each observation is the first of its kind. All but the first two are of a change that the player made.
    @Nullable
    Observation byGame;

    @Nullable
    Observation kept;

    @Nullable
    Observation byPlayer;

    @Nullable
    Observation visible;

    @Nullable
    Observation repeated;

    @Nullable
    Observation lasted;

    long changes;

    /** How many of the player's changes the game wrote over. */
    long undone;

    /** A bit for each verb that has had a legal action. */
    final BitSet offered = new BitSet();

    private final Fight fight;
    private final Attribution attribution;
    private final DiceView view;
    private final int[] actions;

    /** The position at the last decision. */
    private final Fight before;

    /** By place, the faces as the fight began, as they now are, and the latest change to each. */
    private final Map<Place, String> first = new HashMap<>();

    private final Map<Place, String> now = new HashMap<>();
    private final Map<Place, Write> latest = new LinkedHashMap<>();

    /** The player's changes since the last decision. */
    private final List<Write> fresh = new ArrayList<>();

    private long game;

    /** The last action, in words. */
    private String chosen = "";

    private record Place(int die, int index) {
        String in(Fight fight) {
            return new DiceView(fight.board).face(die, index);
        }
    }

    private record Write(Place place, String face, int turn, boolean players, Observation observation) {}

    FaceWatch(GameState state) {
        fight = (Fight) state;
        attribution = new Attribution(fight);
        view = new DiceView(fight.board);
        before = new ObservedFight(fight.spec);
        actions = new int[Options.most(fight.spec)];
    }

    @Override
    public void on(int event, int die, int index, int side) {
        attribution.on(event, die);
        switch (event) {
            case Events.FIGHT_START -> startFight();
            case Events.WRITE -> written(new Place(die, index), attribution.isPlayers(side));
            case Events.FIGHT_END -> endFight();
            default -> {}
        }
    }

    private void startFight() {
        latest.clear();
        for (int die = 0; die < fight.board.dice.own; die++) {
            for (int index = 0; index < fight.board.dice.rings[die].size; index++) {
                first.put(new Place(die, index), view.face(die, index));
            }
        }
        now.putAll(first);
    }

    private void written(Place place, boolean players) {
        String face = place.in(fight);
        String old = now.put(place, face);
        if (face.equals(old)) {
            return;
        }
        String who = !players
                ? "the game"
                : attribution.isResolving()
                        ? "the player's card "
                                + fight.spec.cards().get(attribution.card).name()
                        : Words.quote(chosen);
        Observation observation = Observation.of(
                game,
                fight,
                who + " changes " + view.name(place.die()) + " face " + (place.index() + 1) + " from " + words(old)
                        + " to " + words(face));
        Write write = new Write(place, face, fight.board.turn.number(), players, observation);
        Write replaced = latest.put(place, write);
        if (players) {
            changes++;
            byPlayer = requireNonNullElse(byPlayer, observation);
            fresh.add(write);
        } else {
            undone += replaced != null && replaced.players() ? 1 : 0;
            byGame = requireNonNullElse(byGame, observation);
        }
    }

    /** A change in a fight's last turns proves little, so the player's must have stood for half of it. */
    private void endFight() {
        fresh.clear();
        for (Write write : latest.values()) {
            if (write.turn() < fight.board.turn.number()
                    && write.place().in(fight).equals(write.face())
                    && !write.face().equals(first.get(write.place()))) {
                Observation still = write.observation()
                        .and(", and it is still so when the fight ends on turn " + fight.board.turn.number());
                kept = requireNonNullElse(kept, still);
                if (lasted == null && write.players() && 2 * write.turn() <= fight.board.turn.number()) {
                    lasted = still;
                }
            }
        }
    }

    @Override
    public void chose(GameState state, int action) {
        for (Write write : fresh) {
            Place place = write.place();
            if (visible == null
                    && place.in(fight).equals(write.face())
                    && !place.in(before).equals(write.face())) {
                visible = write.observation()
                        .and("; at the next choice the die reads " + String.join(" ", view.faces(place.die())));
            }
        }
        if (repeated == null && !fresh.isEmpty()) {
            repeat(fresh.get(0));
        }
        fresh.clear();
        for (int verb = 0; verb < Verb.COUNT; verb++) {
            offered.set(verb, offered.get(verb) || fight.legal(verb, actions, 0) > 0);
        }
        fight.copyInto(before);
        chosen = fight.describe(action);
        attribution.chose(action);
    }

    /** As a test would: finds the action by its words among the legal ones of a copy, takes it, and reads the face. */
    private void repeat(Write write) {
        String words = chosen;
        String old = write.place().in(before);
        IntStream.of(actions)
                .limit(Actions.listAll(before, Verb.COUNT, actions))
                .filter(action -> before.describe(action).equals(words))
                .findFirst()
                .ifPresent(before::apply);
        if (!write.place().in(before).equals(old)) {
            repeated = write.observation()
                    .and("; " + Words.quote(words) + " on a copy of that position alters the face too");
        }
    }

    private static String words(@Nullable String face) {
        return "-".equals(face) ? "blank" : String.valueOf(face);
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        attribution.finished();
        game = gameIndex + 1;
    }
}
