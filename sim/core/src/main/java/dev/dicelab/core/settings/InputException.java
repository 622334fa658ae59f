package dev.dicelab.core.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One or more faults in a user's file or option. The message is complete, with a line for each, and is shown as it is. */
public final class InputException extends RuntimeException {
    private static final int MOST_SHOWN = 20;

    private final transient List<Fault> faults;
    /** Whether the reading gave up before the end, for the number of faults. */
    private final boolean cutShort;

    public InputException(String message) {
        this(List.of(Fault.of(message)), false, null);
    }

    /** If the message puts words around that of another of these, each of its faults gets them. */
    public InputException(String message, Throwable cause) {
        this(reworded(message, cause), cause instanceof InputException inner && inner.cutShort, cause);
    }

    InputException(List<Fault> faults, boolean cutShort, @Nullable Throwable cause) {
        super(cause);
        this.faults = List.copyOf(faults);
        this.cutShort = cutShort;
    }

    /** The faults of all of these, in this order. */
    public static InputException together(List<InputException> all) {
        return new InputException(
                all.stream().flatMap(each -> each.faults.stream()).toList(),
                all.stream().anyMatch(each -> each.cutShort),
                null);
    }

    /** With each fault, taken by itself, put in other words. */
    public InputException map(UnaryOperator<InputException> rewording) {
        return new InputException(
                faults.stream()
                        .flatMap(fault ->
                                rewording.apply(new InputException(List.of(fault), false, null)).faults.stream())
                        .toList(),
                cutShort,
                this);
    }

    private static List<Fault> reworded(String message, Throwable cause) {
        if (!(cause instanceof InputException inner) || !message.contains(inner.getMessage())) {
            return List.of(Fault.of(message));
        }
        int start = message.indexOf(inner.getMessage());
        String before = message.substring(0, start);
        String after = message.substring(start + inner.getMessage().length());
        return inner.faults.stream()
                .map(fault -> new Fault(before + fault.text() + after, fault.origin(), fault.key()))
                .toList();
    }

    @Override
    public String getMessage() {
        List<String> lines = new ArrayList<>();
        faults.stream().limit(MOST_SHOWN).forEach(fault -> lines.add(fault.text()));
        if (faults.size() > MOST_SHOWN) {
            lines.add("and " + (cutShort ? "at least " : "") + (faults.size() - MOST_SHOWN) + " more");
        }
        return String.join("\n", lines);
    }

    List<Fault> faults() {
        return faults;
    }

    boolean isCutShort() {
        return cutShort;
    }
}
