package dev.dicelab.lab.replay;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Told;
import dev.dicelab.core.game.View;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.Change;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.LoadedPrototype;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.results.ReplayResult;
import java.util.List;
import java.util.stream.IntStream;

/** {@code play}: a person's game. Making one checks its inputs. */
public final class InteractiveGame {
    private static final String DEFAULT_ADVISER = "search";

    /** For a game with no default policy to play the imagined games. */
    private static final String ANY_ADVISER = "{extends: search, name: search, params: {playout: random}}";

    private final GameSetup setup;
    private final Seat adviser;

    /** The request's policy gives the hints. */
    public InteractiveGame(CellFactory factory, Request request, long game) {
        LoadedPrototype loaded = factory.load(request.prototype("play"), request.changes());
        Game rules = loaded.requireMoves("a person cannot play it here");
        Recipe asked = request.onlyRecipe(
                factory,
                "play",
                rules instanceof Observed && rules.seats() == 1
                        ? Recipe.EXPERT
                        : factory.hasPolicy(loaded.gameName(), Request.DEFAULT_POLICY) ? DEFAULT_ADVISER : ANY_ADVISER);
        Reference opponent = asked.opponent();
        if (opponent == null && rules.seats() == 2) {
            opponent = Reference.typed("--opponent", Request.DEFAULT_POLICY);
        }
        adviser = factory.cell(new Recipe(asked.prototype(), asked.policy(), opponent, asked.changes(), ""))
                .seats()
                .get(0);
        List<Change> others = Recipe.without(asked.changes(), List.of(Recipe.POLICY));
        setup = new GameSetup(
                factory.cell(new Recipe(asked.prototype(), GameSetup.STAND_IN, opponent, others, "")),
                request.seed(),
                game,
                null,
                true);
    }

    /** A name for the saved game, without an extension. */
    public String stem() {
        return (setup.cell().prototype().reference().stem() + "-" + setup.seed() + "-" + setup.game())
                .replaceAll("[^\\p{L}\\p{N}_-]", "_")
                .replaceFirst("(?<=.{60}).*", "");
    }

    public ReplayResult play(HumanPlayer human) {
        Recorder recorder = new Recorder(setup, new Recorder.Follower() {
            @Override
            public void event(Told event) {
                human.hear(event);
            }
        });
        Game game = setup.cell().moves();
        int[] buffer = new int[game.maxActions()];
        recorder.playLive((view, luck) -> {
            List<Integer> actions = IntStream.of(buffer)
                    .limit(Actions.listAll(view, game.verbs().size(), buffer))
                    .boxed()
                    .toList();
            HumanPlayer.Question question = new HumanPlayer.Question(
                    recorder.narrator.table(),
                    actions.stream()
                            .map(action -> new HumanPlayer.Move(view.describe(action), recorder.narrator.note(action)))
                            .toList(),
                    actions.indexOf(view.defaultAction()),
                    () -> hint(view, actions, recorder.steps.size()),
                    recorder.result(null));
            return actions.get(human.choose(question).orElseThrow(Recorder.Stop::new));
        });
        return recorder.result(null);
    }

    /** It has luck of its own, so asking changes nothing, and asking twice gives the same. */
    private HumanPlayer.Hint hint(View view, List<Integer> actions, int step) {
        RandomStream luck = new RandomStream("hint");
        luck.start(Seeds.game(Seeds.of(setup.seed()), setup.game()));
        luck.seek(step);
        Player player = adviser.policy().newPlayer();
        player.begin(setup.game());
        int move = actions.indexOf(player.choose(view, luck));
        return new HumanPlayer.Hint(move, adviser.name(), ReplayResult.Value.of(view, player.appraisals()));
    }
}
