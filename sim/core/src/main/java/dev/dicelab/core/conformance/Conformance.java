package dev.dicelab.core.conformance;

import static dev.dicelab.core.conformance.RandomPlay.UNWATCHED;

import dev.dicelab.core.conformance.RandomPlay.Course;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.game.Narrated;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.SideFiles;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What any game must do under random play. It needs no test framework, and gives the same verdicts on every run. */
public final class Conformance {
    private static final int GAMES = 60;

    /** For the tests that play on to the end from every position. */
    private static final int DEEP_GAMES = 10;

    /** Past this move, those tests look only at each multiple of it. */
    private static final int DEEP_MOVES = 1000;

    /** Later, hardly any two games have looked the same throughout. */
    private static final int OPENING_MOVES = 4;

    private final Game game;
    private final RandomPlay random;

    private Conformance(Game game) {
        this.game = game;
        this.random = new RandomPlay(game);
    }

    /**
     * Loads a prototype and tests its game.
     *
     * @param prototype YAML or JSON, with no {@code extends}
     * @throws AssertionError naming each promise that is broken, with the seed and the move
     */
    public static void verify(GameType type, String prototype) {
        Node.Mapping file = YamlReader.file(prototype, "prototype");
        Game game = type.load(Setting.root(
                Faults.gather(faults -> type.inline(file, new SideFiles(Path.of(""), file, faults, new HashMap<>())))));
        String broken = examine(game).stream()
                .filter(promise -> promise.verdict() == Promise.Verdict.FAIL)
                .map(promise -> "\n  " + promise.name() + ": " + promise.evidence())
                .collect(Collectors.joining());
        if (!broken.isEmpty()) {
            throw new AssertionError("The game " + type.name() + " breaks the contract:" + broken);
        }
    }

    /** A verdict on each promise. A game whose declarations are wrong is not played. */
    public static List<Promise> examine(Game game) {
        return new Conformance(game).promises();
    }

    private List<Promise> promises() {
        Promise declared = test("declarations", "Its seats, verbs, measures and metrics fit together.", this::declared);
        if (declared.verdict() == Promise.Verdict.FAIL) {
            return List.of(declared);
        }
        return List.of(
                declared,
                test("actions", "The legal actions are those listed, and games end.", this::actions),
                test("variables", "Every variable is a number.", this::variables),
                test("measures", "Every measure is written, and agrees with the outcome.", this::measures),
                test("repeats", "A seed gives one game, whatever came before.", this::repeats),
                test("varies", "Other seeds give other games.", this::varies),
                test("copies", "A copy is exact and independent.", this::copies),
                test("imagines", "An imagined world owes nothing to what is hidden.", this::imagines));
    }

    private Promise test(String name, String sentence, Runnable test) {
        return Promise.tested(name, sentence, () -> {
            try {
                test.run();
            } catch (Promise.NotKept e) {
                throw e;
            } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
                throw random.failure(e);
            }
        });
    }

    private void declared() {
        List<String> faults = Declarations.faults(game);
        if (!faults.isEmpty()) {
            throw new Promise.NotKept(Promise.Verdict.FAIL, String.join("; ", faults));
        }
    }

    private void actions() {
        GameState state = game.newState();
        Set<Integer> everSeen = new TreeSet<>(
                Set.of(-1, Integer.MAX_VALUE, Integer.MIN_VALUE, Actions.of(32, 0), Actions.of(1, 0xFFFFFF)));
        for (int seed = 0; seed < GAMES; seed++) {
            random.play(state, seed, (now, move) -> actionsOf(now, everSeen));
            random.require(everSeen.stream().noneMatch(state::allows), "allows() is true after the game has ended");
        }
    }

    private void actionsOf(GameState now, Set<Integer> everSeen) {
        List<Integer> legal = IntStream.of(random.legal(now)).boxed().toList();
        everSeen.addAll(legal);
        random.require(now.mover() >= 0 && now.mover() < game.seats(), "mover() is no seat");
        random.require(legal.contains(now.defaultAction()), "defaultAction() is not among the legal actions");
        random.require(
                legal.stream().map(now::describe).distinct().count() == legal.size(),
                "two legal actions have the same describe()");
        Set<Integer> listed = new HashSet<>(legal);
        for (Integer action : everSeen) {
            if (now.allows(action) != listed.contains(action)) {
                throw random.failure("allows() and legal() disagree about action " + action);
            }
        }
        int[] actions = new int[game.maxActions()];
        for (int verb = 0; verb < game.verbs().size(); verb++) {
            int count = now.legal(verb, actions, 0);
            for (int i = 0; i < count; i++) {
                random.require(Actions.verb(actions[i]) == verb, "legal() lists an action under another's verb");
            }
        }
    }

    private void variables() {
        List<Variable> variables = game.variables();
        GameState state = game.newState();
        for (int seed = 0; seed < DEEP_GAMES; seed++) {
            random.play(state, seed, (now, move) -> {
                int[] legal = random.legal(now);
                variables.forEach(variable -> variable(variable, now, legal));
            });
        }
    }

    /** A script reads a variable of the position once, with no action. */
    private void variable(Variable variable, GameState now, int[] legal) {
        for (int action : legal) {
            double value = variable.reading().read(now, action);
            if (!Double.isFinite(value)) {
                throw random.failure("the variable " + Words.quote(variable.name()) + " is " + value);
            }
            if (!variable.describesAction() && value != variable.reading().read(now, Actions.NONE)) {
                throw random.failure(
                        "the variable " + Words.quote(variable.name()) + " names no verb, but depends on the action");
            }
        }
    }

    private void measures() {
        GameState state = game.newState();
        Measurement measurement = new Measurement(game);
        for (int seed = 0; seed < GAMES; seed++) {
            random.play(state, seed, UNWATCHED);
            double[] row = random.measures(state, 0);
            String fault = measurement.fault(row, state.outcome());
            if (fault != null) {
                throw random.failure(fault);
            }
            double[] shifted = random.measures(state, 1);
            random.require(
                    Double.isNaN(shifted[0]) && Arrays.equals(shifted, 1, shifted.length, row, 0, row.length),
                    "measure() does not write the same from another position of the array");
        }
    }

    private void repeats() {
        GameState used = game.newState();
        GameState watched = game.newState();
        int events = game.events().size();
        watched.listen((event, first, second, third) ->
                random.require(event >= 0 && event < events, "the listener is told of an event that events() lacks"));
        for (int seed = 0; seed < GAMES; seed++) {
            Course fresh = random.play(game.newState(), seed, UNWATCHED);
            random.require(
                    random.play(game.newState(), seed, UNWATCHED).equals(fresh),
                    "two new states play one seed differently: some luck does not come from the seed");
            random.require(
                    random.play(used, seed, UNWATCHED).equals(fresh),
                    "a used state plays differently from a new one: start() does not reset everything");
            random.require(
                    random.play(watched, seed, (now, move) -> random.visible(now))
                            .equals(fresh),
                    "listening to the game, or reading its variables, changes it");
        }
    }

    private void varies() {
        long distinct = IntStream.range(0, GAMES)
                .mapToObj(seed -> random.play(game.newState(), seed, UNWATCHED))
                .distinct()
                .count();
        if (distinct <= GAMES / 2) {
            throw unshown("only " + distinct + " of " + GAMES + " games differed, which is right only in a tiny game");
        }
        if (coursesByOpening().values().stream().flatMap(Set::stream).distinct().count() == 1) {
            throw unshown("the same moves gave the same game on every seed, which is right only in a game of no luck");
        }
    }

    /** The games that one series of choices gives on many seeds, by what the player sees at their start. */
    private Map<List<Object>, Set<Course>> coursesByOpening() {
        Map<List<Object>, Set<Course>> courses = new HashMap<>();
        GameState state = game.newState();
        for (int seed = 0; seed < GAMES; seed++) {
            random.start(state, seed);
            if (state.outcome() == Outcome.PLAYING) {
                courses.computeIfAbsent(random.visible(state), opening -> new HashSet<>())
                        .add(random.finish(state, 0, UNWATCHED));
            }
        }
        return courses;
    }

    private void copies() {
        GameState copy = game.newState();
        for (int seed = 0; seed < DEEP_GAMES; seed++) {
            Course alone = random.play(game.newState(), seed, UNWATCHED);
            Course copied = random.play(game.newState(), seed, (now, move) -> {
                if (isLookedAt(move)) {
                    now.copyInto(copy);
                    List<Object> seen = random.visible(now);
                    random.require(random.visible(copy).equals(seen), "a copy does not look like its original");
                    random.require(endsLike(copy, alone, move), "a copy does not play on as its original does");
                    random.require(random.visible(now).equals(seen), "playing a copy changes its original");
                }
            });
            random.require(copied.equals(alone), "playing a copy changes its original");
        }
    }

    /** Whether a state allows the rest of a game's moves, and then ends as that did. */
    private boolean endsLike(GameState state, Course course, int from) {
        for (int move = from; move < course.moves().size(); move++) {
            String wanted = course.moves().get(move);
            int action = IntStream.of(state.outcome() == Outcome.PLAYING ? random.legal(state) : new int[0])
                    .filter(legal -> state.describe(legal).equals(wanted))
                    .findFirst()
                    .orElse(Actions.NONE);
            if (action == Actions.NONE) {
                return false;
            }
            state.apply(action);
        }
        return random.finish(state, 0, UNWATCHED).equals(new Course(List.of(), course.outcome(), course.measures()));
    }

    private void imagines() {
        GameState other = game.newState();
        GameState fromReal = game.newState();
        GameState fromOther = game.newState();
        Set<Boolean> futuresDiffer = new HashSet<>();
        for (int seed = 0; seed < DEEP_GAMES; seed++) {
            Course alone = random.play(game.newState(), seed, UNWATCHED);
            Course imagined = random.play(game.newState(), seed, (now, move) -> {
                if (isLookedAt(move)) {
                    now.imagine(other, 1 + 2L * move);
                    random.require(
                            random.visible(other).equals(random.visible(now)),
                            "an imagined world looks different: a variable shows something hidden, or the copy is not whole");
                    now.imagine(fromReal, 2);
                    other.imagine(fromOther, 2);
                    Course future = random.finish(fromReal, 0, UNWATCHED);
                    random.require(
                            random.finish(fromOther, 0, UNWATCHED).equals(future),
                            "imagine() keeps something hidden, so a search would see the future");
                    futuresDiffer.add(!random.finish(other, 0, UNWATCHED).equals(future));
                }
            });
            random.require(imagined.equals(alone), "imagine() changes the real game");
        }
        imaginesAlike();
        if (!futuresDiffer.contains(true) && IntStream.range(0, 10 * GAMES).noneMatch(this::opensTwoFutures)) {
            // Games that look alike at the start and then part have luck that the player cannot see.
            throw coursesByOpening().values().stream().anyMatch(courses -> courses.size() > 1)
                    ? new Promise.NotKept(
                            Promise.Verdict.FAIL, "imagine() ignores its seed, so a search would see the future")
                    : unshown("every imagined world was the same, which is right only where nothing is hidden");
        }
    }

    /** Whether two worlds imagined at a game's start go differently, under the same choices. */
    private boolean opensTwoFutures(int seed) {
        GameState real = game.newState();
        GameState world = game.newState();
        real.start(seed);
        if (real.outcome() != Outcome.PLAYING) {
            return false;
        }
        real.imagine(world, 2L * seed);
        Course one = random.finish(world, seed, UNWATCHED);
        real.imagine(world, 2L * seed + 1);
        return !random.finish(world, seed, UNWATCHED).equals(one);
    }

    /**
     * Two games of which the player has seen and heard just the same differ only in what is hidden, so one seed must make
     * one world of both. This finds a pile that keeps its order while the dice are drawn afresh.
     */
    private void imaginesAlike() {
        Map<List<Object>, Course> worlds = new HashMap<>();
        GameState world = game.newState();
        for (int seed = 0; seed < GAMES; seed++) {
            GameState state = game.newState();
            List<Object> history = new ArrayList<>();
            Narrated.Narrator narrator = game instanceof Narrated narrated
                    ? narrated.narrator(state, 0, told -> history.add(told.sentence()))
                    : null;
            state.listen(
                    narrator != null
                            ? narrator
                            : (event, first, second, third) -> history.add(List.of(event, first, second, third)));
            random.start(state, seed);
            for (int move = 0; move < OPENING_MOVES && state.outcome() == Outcome.PLAYING; move++) {
                history.add(random.visible(state));
                history.add(narrator == null ? List.of() : narrator.table());
                state.imagine(world, 1);
                Course future = random.finish(world, 0, UNWATCHED);
                if (!worlds.computeIfAbsent(List.copyOf(history), first -> future)
                        .equals(future)) {
                    throw new Promise.NotKept(
                            Promise.Verdict.FAIL,
                            "imagine() keeps something that no variable or event has shown, so a search would see the future (seed "
                                    + seed + ", move " + (move + 1) + ")");
                }
                int action = random.legal(state)[0];
                if (narrator != null) {
                    narrator.chose(action, "");
                }
                state.apply(action);
            }
        }
    }

    private static boolean isLookedAt(int move) {
        return move < DEEP_MOVES || move % DEEP_MOVES == 0;
    }

    private static Promise.NotKept unshown(String why) {
        return new Promise.NotKept(Promise.Verdict.UNSHOWN, why);
    }
}
