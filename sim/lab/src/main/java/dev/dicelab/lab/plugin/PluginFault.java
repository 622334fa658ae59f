package dev.dicelab.lab.plugin;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Words;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Tells a failure of a plug-in, which is bad input, from a failure of the product. Calls of a plug-in need no guard:
 * whatever it throws travels up to the command, where the stack trace shows whose code it was. On the way it is no
 * {@link InputException}, so nothing takes it for an invalid setting or a failed clause.
 */
public final class PluginFault {
    private static final String PRODUCT = "dev.dicelab.";
    private static final String CONTRACTS = "dev.dicelab.core.";

    private PluginFault() {}

    /** What to tell the user, if one of these jars is to blame for a failure or for a cause of it. */
    public static Optional<String> of(Throwable failure, List<Path> jars) {
        // Memory runs out for whoever asks next, which says nothing of who has used it.
        if (jars.isEmpty() || failure instanceof InputException || failure instanceof OutOfMemoryError) {
            return Optional.empty();
        }
        List<String> names =
                jars.stream().map(jar -> String.valueOf(jar.getFileName())).toList();
        if (failure instanceof ContractViolation violation) {
            return Optional.of(theJar(violation.suspects().isEmpty() ? names : violation.suspects())
                    + " broke the contract: " + violation.getMessage());
        }
        return ExceptionUtils.stream(failure)
                .filter(thrown -> thrown.getCause() == null || !isOfInitialiser(thrown))
                .flatMap(thrown -> culprit(thrown).map(frame -> failedIn(frame, account(thrown))).stream())
                .findFirst()
                .or(() -> suspicion(failure, names));
    }

    /** What to tell the user of a thread that is in {@code System.exit}, if a plug-in called that. */
    public static Optional<String> ofExit(StackTraceElement[] stack) {
        return culprit(Stream.of(stack)
                        .dropWhile(frame -> !frame.getClassName().equals(Runtime.class.getName())
                                || !frame.getMethodName().equals("exit")))
                .map(frame -> failedIn(frame, "it called System.exit"));
    }

    private static Optional<StackTraceElement> culprit(Throwable thrown) {
        return culprit(Stream.of(thrown.getStackTrace()));
    }

    /** The JDK, the libraries and the contracts act for whoever called them. */
    private static Optional<StackTraceElement> culprit(Stream<StackTraceElement> stack) {
        return stack.filter(frame -> Plugin.jarOf(frame.getClassLoaderName()).isPresent()
                        || (frame.getClassName().startsWith(PRODUCT)
                                && !frame.getClassName().startsWith(CONTRACTS)))
                .findFirst()
                .filter(frame -> Plugin.jarOf(frame.getClassLoaderName()).isPresent());
    }

    private static String failedIn(StackTraceElement frame, String problem) {
        return "the " + frame.getClassLoaderName() + " failed in " + where(frame) + ": " + problem;
    }

    /**
     * A null, an index out of range or a missing method fails later, in the product's code. The product's own games are
     * tested against that code and a plug-in is not, so it is by far the likelier cause.
     */
    private static Optional<String> suspicion(Throwable failure, List<String> names) {
        if (failure instanceof IncompatibleClassChangeError) {
            return Optional.of(theJar(names) + " failed: " + account(failure));
        }
        if (failure instanceof UncheckedIOException
                || !(failure instanceof RuntimeException || failure instanceof StackOverflowError)) {
            return Optional.empty();
        }
        String place = Stream.of(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith(PRODUCT))
                .findFirst()
                .map(frame -> " in " + where(frame))
                .orElse("");
        return Optional.of(theJar(names) + " seems to have returned something that dicelab cannot use, such as null"
                + " or a number out of range; dicelab met it" + place + ": " + failure);
    }

    private static String theJar(List<String> names) {
        return "the plug-in " + Words.list(names, "or");
    }

    private static String where(StackTraceElement frame) {
        return frame.getClassName() + "." + frame.getMethodName()
                + (frame.getFileName() == null ? "" : " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")");
    }

    /** The first use of a class whose initialiser throws gives the one, and every later use the other. */
    private static boolean isOfInitialiser(Throwable thrown) {
        return thrown instanceof ExceptionInInitializerError
                || (thrown instanceof NoClassDefFoundError
                        && String.valueOf(thrown.getMessage()).startsWith("Could not initialize class"));
    }

    static String account(Throwable thrown) {
        if (thrown instanceof UnsupportedClassVersionError) {
            return "it was built for a newer Java than this one, "
                    + Runtime.version().feature() + "; build it with javac --release 17";
        }
        if (isOfInitialiser(thrown)) {
            // Java adds the name of the thread, which differs from run to run.
            return String.valueOf(thrown.getMessage()).replaceFirst("(?s)^Exception (.*) \\[in thread .*", "$1");
        }
        if (thrown instanceof NoClassDefFoundError) {
            return "it needs the class " + thrown.getMessage() + ", which is not in its jar";
        }
        if (thrown instanceof IncompatibleClassChangeError) {
            return "it was built against another release of dicelab (" + thrown.getMessage() + ")";
        }
        Throwable cause = thrown.getCause();
        return cause == null || thrown.toString().contains(cause.toString())
                ? thrown.toString()
                : thrown + ", caused by " + cause;
    }
}
