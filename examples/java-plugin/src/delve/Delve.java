package delve;

import dev.dicelab.core.game.Carded;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.learn.Observed;
import dev.dicelab.core.learn.Scout;
import dev.dicelab.core.learn.Sign;
import dev.dicelab.core.settings.Change;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Draw cards for gold, and leave before a trap takes it. The deck is shuffled for each delve. Bring home the goal before
 * the delves run out.
 */
record Delve(int delves, int goal, boolean rope, List<Card> deck) implements Game, Carded, Observed {
    record Card(String name, int copies, int gold, boolean trap) {}

    /** One list for all prototypes, so that they share their compiled scripts. */
    private static final List<Variable> VARIABLES = List.of(
            variable("haul", "The gold of this delve, which a trap would take.", DelveState::haul),
            variable("needed", "The gold still to bring home.", DelveState::needed),
            variable("delvesLeft", "The delves after this one.", DelveState::delvesLeft),
            variable("danger", "The chance that the next card ends this delve.", DelveState::danger));

    private static Variable variable(String name, String meaning, ToDoubleFunction<DelveState> value) {
        return new Variable(name, meaning, List.of(), (view, action) -> value.applyAsDouble((DelveState) view));
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public List<String> verbs() {
        return List.of("draw", "leave");
    }

    @Override
    public List<Variable> variables() {
        return VARIABLES;
    }

    @Override
    public List<String> measures() {
        return List.of("won", "gold", "falls", "delves");
    }

    @Override
    public List<Metric> metrics() {
        return List.of(
                Metric.rate(Metric.WIN_RATE, "Win rate", 0).asHeadline(),
                Metric.mean("gold", "Gold", 1).asHeadline(),
                Metric.ratio("fallRate", "Delves that end in a trap", 2, 3).asShare());
    }

    @Override
    public List<Rule> rules() {
        return rope ? List.of(new Rule("rope", "rope", "A rope saves you from the first trap of a delve.")) : List.of();
    }

    @Override
    public List<Event> events() {
        return List.of(
                new Event("find", List.of("gold", "haul")),
                new Event("saved", List.of()),
                new Event("fall", List.of("lost")),
                new Event("home", List.of("gold")));
    }

    @Override
    public int maxActions() {
        return 2;
    }

    @Override
    public GameState newState() {
        return new DelveState(this);
    }

    @Override
    public List<String> cards() {
        return deck.stream().map(Card::name).toList();
    }

    @Override
    public Change oneMore(String name) {
        int copies = deck.get(cards().indexOf(name)).copies();
        return Change.of("cards." + name + ".copies", Integer.toString(copies + 1));
    }

    @Override
    public Change oneDud() {
        return Change.of("cards.dud-for-comparison", "{copies: 1}");
    }

    @Override
    public List<Sign> signs() {
        return List.of(
                new Sign("haul", Sign.Scale.SHARE),
                new Sign("needed", Sign.Scale.SHARE),
                new Sign("delvesLeft", Sign.Scale.COUNT),
                new Sign("danger", Sign.Scale.SHARE));
    }

    @Override
    public Scout newScout() {
        return Scout.sampling(this, (view, signs) -> {
            DelveState state = (DelveState) view;
            signs[0] = (float) state.haul() / goal;
            signs[1] = (float) state.needed() / goal;
            signs[2] = state.delvesLeft();
            signs[3] = (float) state.danger();
        });
    }
}
