package dev.dicelab.core.game;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** For a game that has no words of its own: its choices, its events as numbers, and its variables. */
public record PlainNarrator(Game game, GameState state, Consumer<Told> audience) implements Narrated.Narrator {
    @Override
    public void on(int event, int first, int second, int third) {
        Event kind = game.events().get(event);
        List<Integer> values = List.of(first, second, third);
        Told told = Told.of(
                kind.name(),
                "  " + kind.name()
                        + IntStream.range(0, kind.fields().size())
                                .mapToObj(i -> " " + kind.fields().get(i) + "=" + values.get(i))
                                .collect(Collectors.joining()));
        for (int i = 0; i < kind.fields().size(); i++) {
            told = told.with(kind.fields().get(i), values.get(i));
        }
        audience.accept(told);
    }

    @Override
    public void chose(int action, String by) {
        String seat = game.seats() == 1 ? "" : state.mover() == 0 ? "First seat: " : "Second seat: ";
        audience.accept(Told.of("choice", seat + state.describe(action) + Narrated.because(by))
                .with("seat", state.mover())
                .with("action", state.describe(action)));
    }

    /** Tells the outcome, for which a game need have no event. */
    public void finish() {
        String outcome = Setting.word(state.outcome());
        audience.accept(
                Told.of("end", "The game ends in a " + outcome + (game.seats() == 1 ? "." : " for the first seat."))
                        .with("outcome", outcome));
    }

    @Override
    public List<String> table() {
        return List.of(game.variables().stream()
                .filter(variable -> !variable.describesAction())
                .map(variable ->
                        variable.name() + " " + digits(variable.reading().read(state, Actions.NONE)))
                .collect(Collectors.joining(", ")));
    }

    private static String digits(double value) {
        return Double.isFinite(value) ? Numbers.plain(value, 6) : String.valueOf(value);
    }
}
