package dev.dicelab.lab.train;

import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlWriter;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A policy file with its trainings in it, under {@link PolicyKeys#TRAINED}. */
public final class PlayerFile {
    private static final Origin ORIGIN = Origin.of("train");

    private PlayerFile() {}

    /** The file of some trainings, whose policy is of this kind and whose prototype has this name. */
    public static String text(TrainingRuns runs, String kind, String prototype) {
        List<Node> players = IntStream.range(0, runs.trainings())
                .mapToObj(training ->
                        scalar(Base64.getEncoder().encodeToString(ChecksummedBytes.withChecksum(runs.get(training)))))
                .toList();
        Node.Mapping empty = new Node.Mapping(Map.of(), ORIGIN);
        return YamlWriter.file(empty.with("format", new Node.Scalar("1", false, ORIGIN))
                .with(PolicyKeys.KIND.name(), new Node.Scalar(kind, false, ORIGIN))
                .with(
                        "description",
                        scalar("Trained " + runs.trainings() + " times, on "
                                + Numbers.grouped(runs.learner().fights()) + " games each."))
                .with(
                        PolicyKeys.TRAINED.name(),
                        empty.with(PolicyKeys.TRAINED_FOR.name(), scalar(prototype))
                                .with(PolicyKeys.TRAINED_RULES.name(), scalar(runs.rules()))
                                .with(PolicyKeys.TRAINED_PLAYERS.name(), new Node.Sequence(players, ORIGIN))));
    }

    private static Node scalar(String text) {
        return new Node.Scalar(text, true, ORIGIN);
    }

    /** The trainings in a policy's file; none if it has none. */
    public static List<byte[]> read(Setting file, Learner learner) {
        return PolicyKeys.TRAINED.find(file).map(PolicyKeys.TRAINED_PLAYERS::in).orElse(List.of()).stream()
                .map(text -> player(text, learner))
                .toList();
    }

    private static byte[] player(Setting text, Learner learner) {
        try {
            byte[] player = ChecksummedBytes.checked(Base64.getMimeDecoder().decode(text.text()));
            learner.curve(player);
            return player;
        } catch (IOException | IllegalArgumentException e) {
            throw text.error(
                    "this saved player cannot be read (" + e.getMessage() + "); make it again with 'dicelab train'");
        }
    }

    /** What to say of a saved player that is put to other rules than its own. */
    public static Optional<String> warning(Setting file, TrainingRuns runs) {
        return PolicyKeys.TRAINED
                .find(file)
                .filter(trained -> !PolicyKeys.TRAINED_RULES.in(trained).equals(runs.rules()))
                .map(
                        trained -> "it was trained for other rules, those of " + PolicyKeys.TRAINED_FOR.in(trained)
                                + " as they were then. It has not adapted to these, so it may play them badly; 'expert' learns each variant.");
    }
}
