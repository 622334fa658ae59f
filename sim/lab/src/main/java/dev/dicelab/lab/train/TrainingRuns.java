package dev.dicelab.lab.train;

import dev.dicelab.core.expr.OwnMetrics;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.YamlWriter;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** The trainings of one learner on one prototype. Any thread may use it. */
public final class TrainingRuns {
    private final Learner learner;
    private final String rules;
    private final PlayerCache cache;

    /** By training, if they come from a file. */
    private final List<byte[]> saved;

    private final Object[] locks;

    public TrainingRuns(Learner learner, Node.Mapping prototype, PlayerCache cache, List<byte[]> saved) {
        this.learner = learner;
        this.rules = fingerprint(prototype);
        this.cache = cache;
        this.saved = saved;
        locks = Stream.generate(Object::new).limit(trainings()).toArray();
    }

    /** Of all in a prototype that can bear on its games. */
    private static String fingerprint(Node.Mapping prototype) {
        Node.Mapping rules = prototype;
        for (String key : List.of("format", "name", "description", OwnMetrics.KEY.name())) {
            rules = rules.without(key);
        }
        return DigestUtils.sha256Hex(YamlWriter.inline(rules));
    }

    public Learner learner() {
        return learner;
    }

    public PlayerCache cache() {
        return cache;
    }

    String rules() {
        return rules;
    }

    public int trainings() {
        return saved.isEmpty() ? learner.trainings() : saved.size();
    }

    public boolean isFromAFile() {
        return !saved.isEmpty();
    }

    /** Equal for trainings that give the same bytes. */
    public String key(int training) {
        return String.join(" ", rules, learner.getClass().getName(), Integer.toString(training), learner.method());
    }

    public boolean has(int training) {
        return isFromAFile() || cache.find(key(training)).isPresent();
    }

    /** What a training has learnt. If that is not kept, it is trained now, on this thread. */
    public byte[] get(int training) {
        if (isFromAFile()) {
            return saved.get(training);
        }
        synchronized (locks[training]) {
            return cache.find(key(training)).orElseGet(() -> put(training, train(training)));
        }
    }

    private byte[] train(int training) {
        try {
            return learner.train(training);
        } catch (PlayException e) {
            throw new InputException(e.getMessage() + " (while the expert was learning)", e);
        }
    }

    /** Takes a training that was done elsewhere. */
    public byte[] put(int training, byte[] trained) {
        if (!isFromAFile()) {
            cache.put(key(training), trained);
        }
        return trained;
    }
}
