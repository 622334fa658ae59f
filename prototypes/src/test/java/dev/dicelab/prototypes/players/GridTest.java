package dev.dicelab.prototypes.players;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Fixtures.BATTLERS;
import static dev.dicelab.testing.Fixtures.DECK;
import static dev.dicelab.testing.Fixtures.POOL;
import static dev.dicelab.testing.Fixtures.SAMPLES;
import static dev.dicelab.testing.Fixtures.SLOTS;
import static dev.dicelab.testing.Studies.cell;
import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.grid.Grid;
import dev.dicelab.core.grid.Gridded;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.testing.Fixtures;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A grid is only a quicker way to the same choice. Each claim of one is held against the plain list of actions. */
class GridTest {
    private static final String EVERYTHING = SAMPLES + "fight-everything.yaml";

    static Stream<String> prototypes() {
        return Stream.concat(
                        Fixtures.builtInPrototypes(),
                        Stream.of(
                                EVERYTHING,
                                BATTLERS + "third-die.yaml",
                                BATTLERS + "sentries.yaml",
                                DECK,
                                SLOTS + "|cards.dart=off",
                                "v28|dice.blanks=miss",
                                "v28|dice.blanks=reland|energy.base=40",
                                "v28|dice.number=" + ring(32),
                                "v26|" + moreCards(56) + "|hero.hand=30",
                                "match|scoring.openingMinimum=350"))
                .filter(prototype -> game(prototype) instanceof Gridded);
    }

    private static String ring(int faces) {
        return IntStream.range(0, faces)
                .mapToObj(face -> face % 5 == 1 ? Integer.toString(1 + face % 3) : "blank")
                .toList()
                .toString();
    }

    private static String moreCards(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "c" + i + ": {element: fire, cost: " + i % 4 + ", effects: [{damage: " + i % 7 + "}]}")
                .collect(Collectors.joining(", ", "cards={", "}"));
    }

    /** A prototype, with changes after bars. */
    private static Game game(String words) {
        List<String> parts = List.of(words.split("\\|", -1));
        return cell(parts.get(0), "random", parts.stream().skip(1).toArray(String[]::new))
                .moves();
    }

    private static void inRandomPositions(Game game, int positions, Consumer<GameState> check) {
        SplittableRandom luck = new SplittableRandom(1);
        int[] actions = new int[game.maxActions()];
        GameState state = game.newState();
        for (int i = 0; i < positions; i++) {
            if (i == 0 || state.outcome() != Outcome.PLAYING) {
                state.start(i);
            }
            check.accept(state);
            state.apply(actions[luck.nextInt(Actions.listAll(state, game.verbs().size(), actions))]);
        }
    }

    private static List<int[]> cells(Grid grid, GameState state) {
        List<int[]> cells = new ArrayList<>();
        for (long rows = grid.isOpen(state) ? grid.rows(state) : 0; rows != 0; rows &= rows - 1) {
            for (long columns = grid.columns(state); columns != 0; columns &= columns - 1) {
                int row = Long.numberOfTrailingZeros(rows);
                int column = Long.numberOfTrailingZeros(columns);
                cells.add(new int[] {row, column, grid.action(state, row, column)});
            }
        }
        return cells;
    }

    @ParameterizedTest
    @MethodSource("prototypes")
    void aGridHasTheListedActionsInTheirOrder(String prototype) {
        Game game = game(prototype);
        Gridded gridded = (Gridded) game;
        int[] listed = new int[game.maxActions()];
        assertThat(gridded.layout(0)).isPresent();
        inRandomPositions(game, 400, state -> {
            assertThat(gridded.count(state, listed))
                    .isEqualTo(Actions.listAll(state, game.verbs().size(), listed));
            IntStream.range(0, game.verbs().size())
                    .forEach(verb -> gridded.layout(verb)
                            .ifPresent(layout -> assertThat(cells(layout.grid(), state).stream()
                                            .filter(cell ->
                                                    (layout.rows() >>> cell[0] & layout.columns() >>> cell[1] & 1) != 0)
                                            .mapToInt(cell -> cell[2])
                                            .toArray())
                                    .isEqualTo(Arrays.copyOf(listed, state.legal(verb, listed, 0)))));
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"v28", "gauntlet", "example-formula", EVERYTHING, POOL, BATTLERS + "third-die.yaml", "match"})
    void aVariableChangesOnlyWithWhatTheGameSays(String prototype) {
        Game game = game(prototype);
        Gridded gridded = (Gridded) game;
        for (int index = 0; index < game.verbs().size(); index++) {
            int verb = index;
            gridded.layout(verb)
                    .ifPresent(layout -> game.variables().forEach(variable -> {
                        Set<Gridded.Axis> axes = gridded.axes(verb, variable);
                        Map<List<Integer>, Double> seen = new HashMap<>();
                        inRandomPositions(game, 80, state -> {
                            if (axes.contains(Gridded.Axis.POSITION)) {
                                seen.clear();
                            }
                            for (int[] cell : cells(layout.grid(), state)) {
                                double value = variable.reading().read(state, cell[2]);
                                List<Integer> key = List.of(
                                        axes.contains(Gridded.Axis.ROW) ? cell[0] : 0,
                                        axes.contains(Gridded.Axis.COLUMN) ? cell[1] : 0);
                                if (seen.computeIfAbsent(key, first -> value) != value) {
                                    throw new AssertionError(variable.name() + " for " + state.describe(cell[2]));
                                }
                            }
                        });
                    }));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v28",
                "gauntlet",
                "example-formula",
                EVERYTHING,
                POOL,
                BATTLERS + "third-die.yaml",
                "match",
                "match|scoring.openingMinimum=350"
            })
    void anyScriptChoosesTheSameFromGridsAsFromLists(String prototype) {
        Game game = game(prototype);
        SplittableRandom luck = new SplittableRandom(2);
        for (int script = 0; script < 40; script++) {
            assertSameChoices(randomScript(game, luck), game);
        }
    }

    private static void assertSameChoices(String script, Game game) {
        Game listing = (Game) Proxy.newProxyInstance(
                Game.class.getClassLoader(),
                new Class<?>[] {Game.class},
                (self, method, args) -> method.invoke(game, args));
        RandomStream unused = new RandomStream("test");
        Player quick = player(script, game);
        Player plain = player(script, listing);
        inRandomPositions(
                game,
                150,
                state -> assertThat(List.of(quick.choose(state, unused), quick.reason()))
                        .as(script)
                        .isEqualTo(List.of(plain.choose(state, unused), plain.reason())));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "energy - cost >= 2",
                "card.damage * 5 > energy",
                "incoming / 2 > cost",
                "hero.hp - 40 < card.block"
            })
    void cardsAreSiftedByANumberOfThePositionWhateverItsSize(String condition) {
        Game game = game("v26|energy.base=14|enemy.intents.0.effects.0.damage=1d4");
        assertSameChoices("{policy: script, rules: [{do: play, if: '" + condition + "', best: cost}]}", game);
    }

    @Test
    void aDivisionByZeroIsMetWhereItIsWrittenAndNowhereElse() {
        String free =
                "run: v26, games: 20, set: {cards.bulwark.cost: 0}, policy: {policy: script, rules: [{do: play, if: '%s'}]}";
        // The card's printed damage cannot be worked out without Block, and this script never needs it to be.
        String unread = "run: v26, games: 100, set: {cards.inferno.effects: [{block: 2}, {damage: 6 / self.block}]},"
                + " policy: {policy: script, rules: [{do: etch, if: 'die == number and card.block == 2'},"
                + " {do: nudge, if: 'die == element and shown.block == 0 and gain > 0'}]}";

        assertSays(refusal(free.formatted("1 / cost > 0 and card.damage > 0")), "division by zero");
        assertThatCode(() -> play(free.formatted("card.damage > 0 and 1 / cost > 0")))
                .doesNotThrowAnyException();
        assertThatCode(() -> play(unread)).doesNotThrowAnyException();
    }

    @Test
    void aFightTooLargeForGridsIsPlayedFromLists() {
        // Faces past the 32nd and cards past the 64th are in use, and nothing else is changed.
        Game game = game("v26|dice.number=" + ring(33) + "|" + moreCards(57) + "|hero.hand=70");
        assertThat(((Gridded) game).layout(0)).isEmpty();
        GameState state = game.newState();
        state.start(1);
        Player player = player(
                "{policy: script, rules: [{do: etch, if: 'card.damage == 6 and die == number', best: odds}]}", game);
        assertThat(state.describe(player.choose(state, new RandomStream("test"))))
                .isEqualTo("etch c6 on number 6");
        int[] actions = new int[game.maxActions()];
        assertThat(IntStream.of(actions).limit(state.legal(1, actions, 0)).mapToObj(state::describe))
                .contains("etch c56 on number 33");
    }

    private static Player player(String script, Game game) {
        return ServiceLoader.load(PolicyType.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(type -> type.name().equals("script"))
                .findFirst()
                .orElseThrow()
                .prepare(Setting.root(YamlReader.file(script, "test")), game)
                .newPlayer();
    }

    private static String randomScript(Game game, SplittableRandom luck) {
        List<String> rules = new ArrayList<>();
        for (int rule = 0; rule < 3; rule++) {
            String verb = game.verbs().get(luck.nextInt(Math.min(6, game.verbs().size())));
            List<String> names = new ArrayList<>(List.of("p"));
            for (Variable variable : game.variables()) {
                boolean common = variable.name().matches("turn|energy|cost|die|odds|points|turnScore|card.damage");
                names.addAll(
                        Collections.nCopies(common ? 8 : variable.verbs().contains(verb) ? 1 : 0, variable.name()));
            }
            rules.add("{do: " + verb + ", if: '" + term(names, luck, 2) + " and " + term(names, luck, 1) + "'"
                    + (luck.nextBoolean() ? ", best: '" + term(names, luck, 2) + "'}" : "}"));
        }
        return "{policy: script, params: {p: 2}, rules: " + rules + "}";
    }

    private static String term(List<String> names, SplittableRandom luck, int depth) {
        if (depth == 0 || luck.nextInt(5) == 0) {
            return luck.nextInt(4) == 0
                    ? List.of("1", "3", "100", "250").get(luck.nextInt(4))
                    : names.get(luck.nextInt(names.size()));
        }
        List<String> forms = List.of(
                "(A + B)",
                "(A - B)",
                "(A * B)",
                "(A / 2)",
                "(A < B)",
                "(A >= B)",
                "(A != B)",
                "(A or B)",
                "(not A)",
                "(-A)",
                "min(A, B)",
                "abs(A)");
        String[] sides = {term(names, luck, depth - 1), term(names, luck, depth - 1)};
        return forms.get(luck.nextInt(forms.size()))
                .replaceAll("[AB]", "<$0>")
                .replace("<A>", sides[0])
                .replace("<B>", sides[1]);
    }
}
