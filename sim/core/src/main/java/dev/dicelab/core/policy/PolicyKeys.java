package dev.dicelab.core.policy;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;

/** The keys that policies of every kind have. */
public final class PolicyKeys {
    public static final String PARAMS = "params";

    public static final Key<Setting> KIND =
            Key.of("policy", Shape.text().unread(), "The kind of policy. A plug-in can add kinds.");

    /** Among the {@link #params}. It is taken out before a {@link PolicyType} sees the file. */
    public static final Key<BigDecimal> BLUNDER = Key.of(
                    Blundering.PARAMETER, Shape.share(), "The share of choices that are made at random.")
            .orElse(BigDecimal.ZERO);

    private PolicyKeys() {}

    /** The key under which a kind of policy has these parameters. */
    public static Key<Setting> params(Keys parameters) {
        return Key.of(PARAMS, Shape.map(parameters), "What --set policy.NAME and --vary can change.");
    }
}
