package dev.dicelab.core.dice.table;

import dev.dicelab.core.sheet.Cells;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column of a table holds, by its heading. */
enum Role {
    TEXT("text"),
    /** The text, unless a column has that very heading. */
    LABEL("name|result|outcome|item|entry|event|encounter|loot|effect|description"),
    WEIGHT("weight(s|ing)?|frequency|freq|count|copies"),
    CHANCE("(drop)?(chance|probability|prob|percent(age)?|rate|odds)(\\(?%\\)?)?|%(chance)?"),
    RANGE("(die|dice)?(roll|range)s?|die|dice"),
    LOW("(roll|range)?(from|min|low|start)(roll)?"),
    HIGH("(roll|range)?(to|max|high|end)(roll)?");

    private final Pattern headings;

    Role(String headings) {
        this.headings = Pattern.compile(headings);
    }

    /** A heading that names dice, and says little else, is that of the ranges. */
    static Optional<Role> of(String heading) {
        Optional<String> dice = RangedRows.diceIn(heading);
        if (dice.isPresent()) {
            return Cells.key(heading.replace(dice.get(), ""))
                            .matches("(roll|result|total|die|dice|range|on|an?|[()]){0,6}")
                    ? Optional.of(RANGE)
                    : Optional.empty();
        }
        String key = Cells.key(heading);
        return Stream.of(values())
                .filter(role -> role.headings.matcher(key).matches())
                .findFirst();
    }
}
