package dev.dicelab.reports;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A checksum in a comment at the end of a file that stands alone, which tells whether the file has been edited. */
public enum ChecksumComment {
    /** For XML and Markdown. */
    MARKUP("<!-- checksum ", " -->\n", ""),
    YAML("# checksum ", "\n", ""),

    /** For an object whose closing brace has a line of its own. */
    JSON(",\n  \"$comment\": \"checksum ", "\"", "\n}\n");

    private final String opening;
    private final String closing;
    /** The end of the text, which comes after the comment. */
    private final String end;

    private final Pattern pattern;

    ChecksumComment(String opening, String closing, String end) {
        this.opening = opening;
        this.closing = closing;
        this.end = end;
        pattern = Pattern.compile(Pattern.quote(opening) + "([0-9a-f]+)" + Pattern.quote(closing));
    }

    public enum State {
        INTACT,
        BROKEN,
        ABSENT
    }

    public String on(String text) {
        if (!text.endsWith(end)) {
            throw new IllegalArgumentException("this text has no place for a checksum");
        }
        return text.substring(0, text.length() - end.length()) + opening + Checksum.of(text) + closing + end;
    }

    public State of(String text) {
        Matcher comment = pattern.matcher(text.replace("\r", ""));
        if (!comment.find()) {
            return State.ABSENT;
        }
        String stated = comment.group(1);
        return stated.equals(Checksum.of(comment.replaceFirst(""))) ? State.INTACT : State.BROKEN;
    }

    /** Why a text cannot be taken for untouched output, if it cannot. */
    Optional<String> objection(String text) {
        return switch (of(text)) {
            case INTACT -> Optional.empty();
            case BROKEN -> Optional.of(Overwrite.CHANGED);
            case ABSENT -> Optional.of("has no checksum, so dicelab cannot tell whether it has been changed");
        };
    }
}
