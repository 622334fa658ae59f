package dev.dicelab.cli;

import dev.dicelab.core.settings.Setting;

/** What {@code --format} can be. */
enum Format {
    TABLE,
    JSON,
    CSV;

    static Format of(String word) {
        return Setting.option("--format", word).choice(Format.class);
    }
}
