package dev.dicelab.cli;

import dev.dicelab.cli.invocation.ExitCode;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/**
 * The main class of {@code dicelab.jar}. Java exits with 1 when a program cannot be loaded, and that means "the answer
 * is no" here. So this class needs no library, and runs {@link Main} only if they are all there.
 */
final class Start {
    private Start() {}

    @SuppressWarnings("SystemOut")
    public static void main(String[] args) {
        try {
            File lacking = lackingLibrary(Start.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (lacking == null) {
                Main.main(args);
            } else {
                System.err.println("error: " + lacking + " is missing or damaged; install dicelab again");
            }
        } catch (Throwable thrown) {
            System.err.println("error: dicelab could not start; this is no fault of your files");
            thrown.printStackTrace(System.err);
        } finally {
            // Main ends the process by itself.
            Runtime.getRuntime().halt(ExitCode.FAILED);
        }
    }

    /** Java passes over such a jar in silence, and one with games would show only as a built-in that is not there. */
    private static @Nullable File lackingLibrary(URI own) throws IOException {
        try (JarFile jar = new JarFile(new File(own), false)) {
            String names = jar.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            for (String name : names.split(" ", -1)) {
                File library = new File(own.resolve(name));
                // The others are too large to open at every start, and are missed aloud.
                if (library.getName().startsWith("dicelab-") ? !opens(library) : !library.isFile()) {
                    return library;
                }
            }
        }
        return null;
    }

    private static boolean opens(File library) {
        try {
            new JarFile(library, false).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
