package dev.dicelab.core.policy;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;
import java.util.List;

/** The keys that policies of every kind have. */
public final class PolicyKeys {
    public static final String PARAMS = "params";

    public static final Key<Setting> KIND = Key.text("policy", "The kind of policy. A plug-in can add kinds.");

    /** Among the {@link #params}. It is taken out before a {@link PolicyType} sees the file. */
    public static final Key<BigDecimal> BLUNDER = Key.of(
                    Blundering.PARAMETER, Shape.share(), "The share of choices that are made at random.")
            .orElse(BigDecimal.ZERO);

    public static final Key<String> TRAINED_FOR = Key.of(
                    "prototype", Shape.text(), "The name of what it was trained on.")
            .needed();
    public static final Key<String> TRAINED_RULES =
            Key.of("rules", Shape.text(), "The fingerprint of those rules.").needed();
    public static final Key<List<Setting>> TRAINED_PLAYERS = Key.of(
                    "players",
                    Shape.listOf(
                            Shape.text().unread(),
                            2,
                            Learner.GROUPS,
                            size -> "a saved player has 2 to " + Learner.GROUPS + " trainings"),
                    "What each training has learnt, in Base64.")
            .needed();

    /** For a {@link Learner}. The lab reads it. */
    public static final Key<Setting> TRAINED = Key.of(
            "trained",
            Shape.map(Keys.of(TRAINED_FOR, TRAINED_RULES, TRAINED_PLAYERS)),
            "A player that 'dicelab train' has saved.");

    private PolicyKeys() {}

    /** The key under which a kind of policy has these parameters. */
    public static Key<Setting> params(Keys parameters) {
        return Key.of(PARAMS, Shape.map(parameters), "What --set policy.NAME and --vary can change.");
    }
}
