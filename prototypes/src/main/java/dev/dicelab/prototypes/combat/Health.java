package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The HP that a side starts with, and the most that it can have. */
record Health(int start, int max) {
    static Health read(Setting side) {
        int start = side.get("hp").integer(1, SetupReader.MAX_NUMBER);
        int max = side.integer("maxHp", 1, SetupReader.MAX_NUMBER, start);
        if (start > max) {
            throw side.get("hp").error("this is more than maxHp, which is " + max);
        }
        return new Health(start, max);
    }

    /** The least HP that is not below a share of the most. */
    int threshold(BigDecimal share) {
        return share.multiply(BigDecimal.valueOf(max))
                .setScale(0, RoundingMode.CEILING)
                .intValueExact();
    }
}
