package dev.dicelab.lab.study;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.experiment.SharedOptions;
import java.util.List;

/** The keys of a study and of its experiments. */
public final class StudyKeys {
    static final int MAX_EXPERIMENTS = 200;

    static final Key<String> NAME = Key.of("name", Shape.text(), "Its heading in the report.");
    static final Key<Setting> VARY = Key.of(
                    "vary",
                    Shape.byName(Shape.oneOrMore(Shape.anything())).unread(),
                    "For sweep and tune: by path, a range such as 50..70:5 or a list of values.")
            .needed();
    static final Key<Setting> POOL =
            Key.of("pool", Shape.text().unread(), "For sweep: a varied path whose cells are also taken together.");
    static final Key<Setting> TARGET = Key.of(
            "target",
            Shape.byName(Shape.text()).unread(),
            "For tune: by metric, what to reach, such as 0.6, 60%, 0.6+-0.01 or 6..12.");
    static final Key<Setting> MAXIMIZE =
            Key.of("maximize", Shape.text().unread(), "For tune: a metric to make as high as the targets allow.");
    static final Key<Setting> MINIMIZE =
            Key.of("minimize", Shape.text().unread(), "For tune: a metric to make as low as the targets allow.");
    static final Key<Setting> POSITION = position(Keys.of());
    static final Key<Setting> CHARTER =
            Key.of("charter", Shape.file(), "For check: the charter.").needed();

    static final List<Command> COMMANDS = commands(POSITION);
    static final Key<Setting> EXPERIMENTS = experiments(COMMANDS);
    static final Keys FILE = Keys.of(EXPERIMENTS).and(SharedOptions.KEYS);

    /** A kind of experiment: the key that names its prototypes, and those that only it can have. */
    record Command(Key<Setting> key, Keys own) {
        Command(String name, String help, Key<?>... own) {
            this(Key.of(name, Shape.oneOrMore(Shape.file()).unread(), help).needed(), Keys.of(own));
        }
    }

    private StudyKeys() {}

    /** Those of a study beside the header, given the keys that games declare for a position. */
    public static Keys withPositions(Keys position) {
        return FILE.and(experiments(commands(position(position))));
    }

    /** The keys of an experiment of one of these kinds, but for those that only some kinds have. */
    static Keys experiment(List<Command> kinds) {
        return Keys.of(kinds.stream().map(Command::key).toList()).and(NAME).and(SharedOptions.KEYS);
    }

    private static Key<Setting> position(Keys keys) {
        return Key.of("position", Shape.map(keys).unread(), "For solve: the position whose moves to rank.");
    }

    private static List<Command> commands(Key<Setting> position) {
        return List.of(
                new Command("run", "Play each of these prototypes, and compare with the first."),
                new Command("ablate", "Switch off each rule of this prototype, one at a time."),
                new Command("cards", "What one more copy of each card of this prototype is worth."),
                new Command("sweep", "Play this prototype over a grid of values.", VARY, POOL),
                new Command(
                        "tune",
                        "Find the smallest change to this prototype that hits the targets.",
                        VARY,
                        TARGET,
                        MAXIMIZE,
                        MINIMIZE),
                new Command("tournament", "A round robin of policies in this prototype."),
                new Command("solve", "Exact values of this dice match or Pig.", position),
                new Command("check", "Verdicts of a charter on these prototypes.", CHARTER));
    }

    private static Key<Setting> experiments(List<Command> commands) {
        Shape<Setting> experiment = Shape.anyOf(commands.stream()
                .map(command -> Shape.map(experiment(List.of(command)).and(command.own())))
                .toArray(Shape<?>[]::new));
        return Key.of(
                        "experiments",
                        Shape.unreadList(experiment, 1, MAX_EXPERIMENTS),
                        "They are played in order. Each has one key that names its kind.")
                .needed();
    }
}
