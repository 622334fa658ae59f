package dev.dicelab.prototypes.match;

import dev.dicelab.core.detail.Diced;
import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.grid.Grid;
import dev.dicelab.core.grid.Gridded;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.race.Race;
import dev.dicelab.prototypes.race.RaceGame;
import dev.dicelab.prototypes.race.RaceState;
import dev.dicelab.prototypes.race.Scoreboard;
import dev.dicelab.prototypes.race.TurnTables;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One match prototype, as the lab sees it.
 *
 * @param dice by seat
 */
record DiceMatch(Race race, Scoring scoring, List<String> seatNames, List<List<MatchDie>> dice)
        implements RaceGame, Narrated, Diced, Gridded {
    static final List<String> VERBS = List.of("continue", "pass");

    private static final List<Variable> VARIABLES = Stream.concat(
                    RaceState.VARIABLES.stream(),
                    Stream.of(
                            new Variable(
                                    "points",
                                    "What this hold scores.",
                                    VERBS,
                                    (view, action) -> ((Match) view).points(action)),
                            new Variable(
                                    "held",
                                    "How many dice it holds.",
                                    VERBS,
                                    (view, action) -> Integer.bitCount(((Match) view).held(action))),
                            new Variable(
                                    "diceLeft",
                                    "Dice to throw next; 6 when all have scored.",
                                    VERBS,
                                    (view, action) -> Integer.bitCount(((Match) view).nextDice(action))),
                            new Variable(
                                    "bustChance",
                                    "Chance that the next throw busts.",
                                    VERBS,
                                    (view, action) -> ((Match) view).bustChance(action))))
            .toList();

    /** One row, with a column for each hold. */
    private record HoldGrid(int verb) implements Grid {
        @Override
        public long rows(View view) {
            return 1;
        }

        @Override
        public long columns(View view) {
            int count = ((Match) view).count(verb);
            return count == 0 ? 0 : -1L >>> -count;
        }

        @Override
        public int action(View view, int row, int column) {
            return Actions.of(verb, column);
        }
    }

    SeatDice seatDice(int seat) {
        return SeatDice.of(dice.get(seat), scoring);
    }

    @Override
    public List<String> verbs() {
        return VERBS;
    }

    @Override
    public List<Variable> variables() {
        return VARIABLES;
    }

    @Override
    public List<Event> events() {
        return MatchEventBuilder.EVENTS;
    }

    @Override
    public int maxActions() {
        return 2 * Throw.MAX_HOLDS + 1;
    }

    @Override
    public GameState newState() {
        return new Match(this);
    }

    @Override
    public Optional<Layout> layout(int verb) {
        return Optional.of(new Layout(new HoldGrid(verb), 1, -1));
    }

    @Override
    public int count(View view, int[] scratch) {
        return ((Match) view).count(Match.CONTINUE) + ((Match) view).count(Match.PASS);
    }

    @Override
    public Set<Axis> axes(int verb, Variable variable) {
        return variable.describesAction() ? Set.of(Axis.POSITION, Axis.COLUMN) : Set.of(Axis.POSITION);
    }

    @Override
    public boolean neverRises(int verb, Variable variable) {
        return variable.name().equals("points");
    }

    @Override
    public Narrator narrator(GameState state, long gameIndex, Consumer<Told> audience) {
        return new MatchNarrator(this, (Match) state, gameIndex, audience);
    }

    @Override
    public List<DieView> dice(GameState state) {
        Match match = (Match) state;
        Throw thrown = match.dice();
        return match.board().turn() == 0
                ? List.of()
                : Throw.dice(SeatDice.ALL)
                        .mapToObj(die -> new DieView(
                                dice.get(match.mover()).get(die).name(),
                                List.of(thrown.word(die)),
                                List.of((thrown.thrown() >>> die & 1) == 0 ? DieView.Look.HELD : DieView.Look.BASE),
                                0))
                        .toList();
    }

    @Override
    public int unit() {
        return Holds.of(scoring).unit();
    }

    @Override
    public boolean seatsAlike() {
        return IntStream.range(0, FaceSets.DICE)
                .allMatch(die -> dice.get(1).get(die).isLike(dice.get(0).get(die)));
    }

    @Override
    public TurnTables turn(int seat, boolean inFull) {
        return seatDice(seatsAlike() ? 0 : seat).turn(inFull);
    }

    @Override
    public PositionMaker positionMaker(int seat, TurnTables turn) {
        Match match = new Match(this);
        SeatDice seatDice = seatDice(seat);
        List<Throw> examples = IntStream.range(0, turn.falls())
                .mapToObj(fall -> ThrowEnumerator.example(seatDice, turn.example(fall)))
                .toList();
        return (fall, score, theirScore, turnScore) -> {
            match.board().pose(seat, score, theirScore, turnScore);
            match.show(examples.get(fall));
            return match;
        };
    }

    @Override
    public List<String> positionKeys() {
        return List.of(TypedThrow.KEY.name());
    }

    @Override
    public RaceState position(Setting described, Consumer<Scoreboard> scores) {
        Match match = new Match(this);
        scores.accept(match.board());
        match.show(TypedThrow.read(TypedThrow.KEY.in(described), seatDice(match.mover())));
        return match;
    }
}
