package dev.dicelab.core.catalog;

import dev.dicelab.core.settings.Setting;

/** The kinds of file that have built-ins. Each kind has its own names. */
public enum Kind {
    PROTOTYPE,
    POLICY,
    STUDY,
    ENEMY,
    CHARTER;

    public String word() {
        return Setting.word(this);
    }
}
