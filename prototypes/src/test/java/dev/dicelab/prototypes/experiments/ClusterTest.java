package dev.dicelab.prototypes.experiments;

import static dev.dicelab.testing.Fixtures.EVERY_EXPERIMENT;
import static dev.dicelab.testing.Fixtures.SAMPLES;
import static dev.dicelab.testing.Studies.study;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cluster.ClusterFailure;
import dev.dicelab.lab.cluster.ClusterWorkers;
import dev.dicelab.lab.cluster.TaskRunner;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.run.GameFailure;
import dev.dicelab.lab.run.Monitor;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.study.Study;
import dev.dicelab.lab.study.StudyRun;
import dev.dicelab.testing.Studies;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The lab's two ends of a cluster, with a thread in the place of Spark. Spark itself is tried in .ci/spark-test. */
class ClusterTest {
    /** An executor that gives null is a driver that dies, and one that throws is a task that Spark gives up. */
    private static String onCluster(Study study, UnaryOperator<byte[]> executor) throws IOException {
        Pipe tasks = Pipe.open();
        Pipe answers = Pipe.open();
        new Thread(() -> drive(tasks, answers, executor)).start();
        ClusterWorkers workers = new ClusterWorkers(
                Channels.newInputStream(answers.source()),
                Channels.newOutputStream(tasks.sink()),
                "",
                List.of(),
                () -> {});
        try (Runner runner = new Runner(workers, null, Monitor.SILENT)) {
            return Json.text(new StudyRun(study, runner).play().envelope());
        }
    }

    private static void drive(Pipe tasks, Pipe answers, UnaryOperator<byte[]> executor) {
        try (DataInputStream in = new DataInputStream(Channels.newInputStream(tasks.source()));
                DataOutputStream out = new DataOutputStream(Channels.newOutputStream(answers.sink()))) {
            out.writeUTF("dicelab-spark 1");
            in.readUTF();
            for (int list = 0; list < 2; list++) {
                for (int jars = in.readInt(); jars > 0; jars--) {
                    in.readUTF();
                }
            }
            reply(out, 0, new byte[0]);
            for (int kind = in.read(); kind >= 0; kind = in.read()) {
                if (kind == 1) {
                    out.writeLong(in.readLong());
                    try {
                        byte[] answer = executor.apply(in.readNBytes(in.readInt()));
                        if (answer == null) {
                            return;
                        }
                        reply(out, 0, answer);
                    } catch (IllegalStateException e) {
                        reply(out, 2, e.getMessage().getBytes(UTF_8));
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void reply(DataOutputStream out, int status, byte[] content) throws IOException {
        out.writeByte(status);
        out.writeInt(1);
        out.writeInt(content.length);
        out.write(content);
    }

    @Test
    void everyExperimentGivesTheLocalResults() throws IOException {
        Study study = study(EVERY_EXPERIMENT, "");
        assertThat(onCluster(study, new TaskRunner(List.of())))
                .isEqualTo(Json.text(Studies.play(study, 2).envelope()));
    }

    @Test
    void sheetsSolversAndPoliciesWithinPoliciesTravelAsResolvedInputs() throws IOException {
        Study study = study(
                "{experiments: [{run: " + SAMPLES + "fight-from-sheet.yaml, policy: search, games: 2},"
                        + " {run: [gauntlet, example-relic, example-dice], games: 50,"
                        + " set: {policy.blunder: 10%, policy.fights: 20}},"
                        + " {sweep: pig, policy: optimal, opponent: hold, games: 3000, vary: {targetScore: 5..24}}]}",
                "");
        assertThat(onCluster(study, new TaskRunner(List.of())))
                .isEqualTo(Json.text(Studies.play(study, 2).envelope()));
    }

    @Test
    void aGameThatFailsThereIsReportedAsIfItHadFailedHere() {
        Study study = study(
                "{experiments: [{run: pig, games: 900000, policy: {policy: script, rules:"
                        + " [{do: roll, if: turnScore < 125 + 0 / (turnScore - 110)}]}}]}",
                "");
        Throwable here = catchThrowable(() -> Studies.play(study, 2));
        assertThat(GameFailure.behind(here)).isPresent();
        assertThatThrownBy(() -> onCluster(study, new TaskRunner(List.of())))
                .isInstanceOf(InputException.class)
                .hasMessage(here.getMessage());
    }

    @Test
    void aLostClusterIsNeverTakenForAnInvalidSetting() {
        Study tune = study("{experiments: [{tune: v26, vary: {enemy.hp: [50, 60]}, target: {winRate: 0.6}}]}", "");
        assertThatThrownBy(() -> onCluster(tune, task -> null))
                .isInstanceOf(ClusterFailure.class)
                .hasMessage("Spark's driver ended");
        assertThatThrownBy(() -> onCluster(tune, task -> {
                    throw new IllegalStateException("no executor is left");
                }))
                .isInstanceOf(ClusterFailure.class)
                .hasMessage("Spark gave up: no executor is left");
    }
}
