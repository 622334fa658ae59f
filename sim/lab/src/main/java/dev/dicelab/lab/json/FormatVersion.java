package dev.dicelab.lab.json;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells results and saved replays of a later format, of which only the first field can be relied on. */
public final class FormatVersion {
    public static final int CURRENT = 1;

    private static final Pattern START = Pattern.compile("\\s*\\{\\s*\"format\"\\s*:\\s*(\\d{1,9})\\s*,");

    private FormatVersion() {}

    /** Why a file that starts with this text cannot be read, if it is too new. */
    public static Optional<String> refusal(String start) {
        Matcher format = START.matcher(start);
        return format.lookingAt() ? refusal(Long.parseLong(format.group(1))) : Optional.empty();
    }

    public static Optional<String> refusal(long format) {
        return format > CURRENT
                ? Optional.of("format " + format + " needs a newer dicelab; this one reads format " + CURRENT)
                : Optional.empty();
    }
}
