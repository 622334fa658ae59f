package dev.dicelab.prototypes.combat;

import static dev.dicelab.testing.Fixtures.DECK;
import static dev.dicelab.testing.Fixtures.POOL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Change;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Turn;
import dev.dicelab.prototypes.combat.turn.Fight;
import dev.dicelab.testing.Studies;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** It sits in the fight's own package, so that it can change hidden things without relying on {@code imagine}. */
class NoCheatingTest {
    private static final CellFactory FACTORY = Studies.factory();
    private static final Set<Object> LOOKING_AHEAD = Set.of("search", "expert");

    static Stream<Arguments> plainPolicies() {
        return everyPolicy().filter(pair -> !LOOKING_AHEAD.contains(pair.get()[0]));
    }

    static Stream<Arguments> policiesThatLookAhead() {
        return everyPolicy().filter(pair -> LOOKING_AHEAD.contains(pair.get()[0]));
    }

    private static Stream<Arguments> everyPolicy() {
        Map<String, List<String>> prototypes = Map.of(
                "combat",
                        List.of(
                                "v26",
                                "v27",
                                "gauntlet",
                                DECK,
                                POOL,
                                "{extends: example-dice, dice: {blanks: reland}, rules: {reroll: {cost: 0, perTurn: 1}}, enemy: {order: weighted}}"),
                "match", List.of("{extends: match, targetScore: 600}"),
                "pig", List.of("{extends: pig, targetScore: 30}"));
        return FACTORY.catalog().builtIns().stream()
                .filter(builtIn -> builtIn.kind() == Kind.POLICY)
                .flatMap(policy -> new TreeSet<>(policy.game() == null ? prototypes.keySet() : Set.of(policy.game()))
                        .stream()
                                .flatMap(game -> prototypes.get(game).stream())
                                .map(prototype -> Arguments.of(policy.name(), prototype)));
    }

    private static Cell cell(String policy, String prototype) {
        List<Change> changes = policy.equals("search")
                ? List.of(Change.of("policy.playouts", "40"), Change.of("policy.blunder", "0.1"))
                : policy.equals("expert") && !prototype.contains("targetScore")
                        ? List.of(Change.of("policy.fights", "50"))
                        : List.of();
        return FACTORY.cell(
                new Recipe(Reference.typed("test", prototype), Reference.typed("test", policy), null, changes, ""));
    }

    /** The pile's order, the unseen landings, and every draw to come. */
    private static void changeWhatIsHidden(GameState real, GameState twin, long seed) {
        if (!(twin instanceof Fight fight)) {
            real.imagine(twin, seed);
            return;
        }
        real.copyInto(fight);
        fight.board.progress.setSeed(seed);
        fight.board.reseed(seed);
        fight.board.deck.reshufflePile();
        for (Ring ring : fight.board.dice.rings) {
            ring.setLanding(ring.isKnown() ? ring.landing() : (ring.landing() + 1) % ring.size);
        }
    }

    private static int changedChoices(Game game, Policy policy) {
        GameState real = game.newState();
        GameState twin = game.newState();
        Player player = policy.newPlayer();
        Player other = policy.newPlayer();
        RandomStream luck = new RandomStream("policy");
        RandomStream same = new RandomStream("policy");
        int changed = 0;
        for (int seed = 0; seed < (policy.isSlow() ? 3 : 30); seed++) {
            luck.start(seed);
            same.start(seed);
            real.start(seed);
            for (int step = 0; real.outcome() == Outcome.PLAYING; step++) {
                changeWhatIsHidden(real, twin, 1000L * step + 77);
                int action = player.choose(real, luck);
                changed += action == other.choose(twin, same) ? 0 : 1;
                real.apply(action);
            }
        }
        return changed;
    }

    @ParameterizedTest
    @MethodSource("plainPolicies")
    void noChoiceChangesWithWhatIsHidden(String policy, String prototype) {
        Cell cell = cell(policy, prototype);
        assertThat(changedChoices(cell.moves(), cell.seats().get(0).policy())).isZero();
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("policiesThatLookAhead")
    void norDoesThatOfASearchOrTheExpert(String policy, String prototype) {
        noChoiceChangesWithWhatIsHidden(policy, prototype);
    }

    /** Each looks one step ahead in an exact copy, at the coming roll or the coming hand. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPolicyThatPeeksIsCaught(boolean atTheHand) {
        Game game = cell("random", "v26").moves();
        Fight future = (Fight) game.newState();
        int[] actions = new int[game.maxActions()];
        assertThat(changedChoices(game, () -> (view, luck) -> {
                    ((Fight) view).copyInto(future);
                    future.apply(view.defaultAction());
                    int seen = atTheHand
                            ? future.board.turn.stage() == Turn.ADJUST
                                    ? 0
                                    : Math.max(0, future.board.deck.nextInHand(Card.NONE))
                            : Math.max(0, future.board.dice.rings[0].shown());
                    return actions[seen % Actions.listAll(view, game.verbs().size(), actions)];
                }))
                .isPositive();
    }
}
