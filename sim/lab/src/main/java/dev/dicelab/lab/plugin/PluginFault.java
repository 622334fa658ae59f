package dev.dicelab.lab.plugin;

import dev.dicelab.core.game.Recorded;
import dev.dicelab.core.settings.InputException;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tells a failure of a plug-in's code, which is bad input, from a failure of the product. */
public final class PluginFault {
    private static final String CORE = "dev.dicelab.core.";

    private PluginFault() {}

    /** Does some work that may call a plug-in. */
    public static <T> T blaming(Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            Optional<InputException> fault = of(e, "");
            if (fault.isPresent()) {
                throw fault.get();
            }
            throw e;
        }
    }

    /**
     * The failure as bad input, if a plug-in threw it or called the JDK or the contracts in a way that did.
     *
     * @param place ends the message, such as with the seed and the game
     */
    static Optional<InputException> of(Throwable thrown, String place) {
        if (thrown instanceof InputException || thrown instanceof Recorded.Exhausted) {
            return Optional.empty();
        }
        if (thrown instanceof IncompatibleClassChangeError && culprit(thrown).isEmpty()) {
            // A method that a plug-in lacks is missed in the product's code.
            return Optional.of(new InputException("a plug-in failed: " + account(thrown) + place, thrown));
        }
        return culprit(thrown)
                .map(frame -> new InputException(
                        "the " + frame.getClassLoaderName() + " failed in " + frame.getClassName() + "."
                                + frame.getMethodName() + " (" + frame.getFileName() + ":" + frame.getLineNumber()
                                + "): " + account(thrown) + place,
                        thrown));
    }

    private static Optional<StackTraceElement> culprit(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame ->
                        frame.getModuleName() == null && !frame.getClassName().startsWith(CORE))
                .findFirst()
                .filter(frame -> String.valueOf(frame.getClassLoaderName()).startsWith(Plugin.LOADER));
    }

    static String account(Throwable thrown) {
        if (thrown instanceof UnsupportedClassVersionError) {
            return "it was built for a newer Java than this one, "
                    + Runtime.version().feature() + "; build it with javac --release 17";
        }
        if (thrown instanceof NoClassDefFoundError) {
            return "it needs the class " + thrown.getMessage() + ", which is not in its jar";
        }
        if (thrown instanceof IncompatibleClassChangeError) {
            return "it was built against another release of dicelab (" + thrown.getMessage() + ")";
        }
        return String.valueOf(thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown);
    }
}
