package dev.dicelab.prototypes.pig;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Recorded;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.race.Race;
import dev.dicelab.prototypes.race.RaceGame;
import dev.dicelab.prototypes.race.RaceState;
import dev.dicelab.prototypes.race.Scoreboard;
import dev.dicelab.prototypes.race.TurnTables;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One Pig prototype, as the lab sees it. */
record Pig(Race race) implements RaceGame, Narrated, Recorded {
    static final int ROLL = Actions.of(0, 0);
    static final int HOLD = Actions.of(1, 0);
    static final int SIDES = 6;

    /** The mask of the one die. */
    static final int DIE = 1;

    static final int TURN_STARTED = 0;
    static final int ROLLED = 1;
    static final int HELD = 2;
    static final int ENDED = 3;

    private static final TurnTables TURN = new TurnTables(
            List.of(new TurnTables.Hand(
                    DIE,
                    "",
                    1.0 / SIDES,
                    IntStream.rangeClosed(2, SIDES)
                            .mapToObj(face ->
                                    new TurnTables.Fall(1.0 / SIDES, face, List.of(new TurnTables.Option(face, DIE))))
                            .toList())),
            new int[] {0, DIE},
            false);

    @Override
    public List<String> verbs() {
        return List.of("roll", "hold");
    }

    @Override
    public List<Variable> variables() {
        return RaceState.VARIABLES;
    }

    @Override
    public List<Event> events() {
        return List.of(
                new Event("turnStart", List.of("seat")),
                new Event("roll", List.of("seat", "face")),
                new Event("hold", List.of("seat")),
                new Event("end", List.of("seat")));
    }

    @Override
    public int maxActions() {
        return 2;
    }

    @Override
    public GameState newState() {
        return new PigState(race, null);
    }

    @Override
    public Narrator narrator(GameState state, long gameIndex, Consumer<Told> audience) {
        return new PigNarrator(((PigState) state).board(), seatNames(), audience);
    }

    @Override
    public Playback playback(List<Setting> rolls) {
        Queue<Integer> faces = new ArrayDeque<>();
        rolls.forEach(roll -> faces.add(roll.integer(1, SIDES)));
        return new Playback(new PigState(race, faces), faces);
    }

    @Override
    public int unit() {
        return 1;
    }

    @Override
    public List<String> seatNames() {
        return List.of("First", "Second");
    }

    @Override
    public boolean seatsAlike() {
        return true;
    }

    @Override
    public TurnTables turn(int seat, boolean inFull) {
        return TURN;
    }

    @Override
    public PositionMaker positionMaker(int seat, TurnTables turn) {
        PigState state = new PigState(race, null);
        return (fall, score, theirScore, turnScore) -> {
            state.board().pose(seat, score, theirScore, turnScore + turn.example(fall));
            return state;
        };
    }

    @Override
    public RaceState position(Setting described, Consumer<Scoreboard> scores) {
        PigState state = new PigState(race, null);
        scores.accept(state.board());
        return state;
    }
}
