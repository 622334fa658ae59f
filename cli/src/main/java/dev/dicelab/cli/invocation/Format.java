package dev.dicelab.cli.invocation;

import dev.dicelab.core.settings.Setting;

/** What {@code --format} can be. */
public enum Format {
    TABLE,
    JSON,
    CSV;

    public static Format of(String word) {
        return Setting.option("--format", word).choice(Format.class);
    }
}
