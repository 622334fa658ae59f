package dev.dicelab.lab.plugin;

import dev.dicelab.core.catalog.Shelf;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.FilesRead;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Words;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** One jar, with a class loader of its own, so that two plug-ins with a class of one name each get theirs. */
final class Plugin implements AutoCloseable {
    /** Starts the name of its class loader, by which a stack trace shows its code. */
    private static final String LOADER = "plug-in ";

    private static final List<Class<?>> SERVICES = List.of(GameType.class, PolicyType.class, Shelf.class);

    private final Path jar;
    private final URLClassLoader loader;

    private Plugin(Path jar) throws IOException {
        this.jar = jar;
        this.loader = new URLClassLoader(
                LOADER + jar.getFileName(), new URL[] {jar.toUri().toURL()}, Plugin.class.getClassLoader());
    }

    static Plugin open(Path jar) {
        Libraries.with(jar).stream().skip(1).forEach(FilesRead::note);
        FilesRead.note(jar);
        if (!Files.isRegularFile(jar)) {
            throw error(jar, Files.isDirectory(jar) ? "this is a folder, not a jar" : "there is no such file");
        }
        try (JarFile file = new JarFile(jar.toFile())) {
            List<String> entries = SERVICES.stream()
                    .map(service -> "META-INF/services/" + service.getName())
                    .toList();
            if (entries.stream().allMatch(entry -> file.getEntry(entry) == null)) {
                throw error(jar, "this jar is no plug-in; it has no file " + Words.list(entries, "or"));
            }
            return new Plugin(jar);
        } catch (ZipException e) {
            throw error(jar, "this is not a jar");
        } catch (IOException e) {
            throw error(jar, "it cannot be read: " + TextFile.reason(e));
        }
    }

    /** The name of the jar that a class loader is for, if it is a plug-in's. */
    static Optional<String> jarOf(@Nullable String loader) {
        return Optional.ofNullable(loader)
                .filter(name -> name.startsWith(LOADER))
                .map(name -> name.substring(LOADER.length()));
    }

    /** What this jar provides, without the product's own. */
    <T> List<T> provided(Class<T> service) {
        try {
            return ServiceLoader.load(service, loader).stream()
                    .filter(provider -> provider.type().getClassLoader() == loader)
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError | LinkageError e) {
            Throwable root = ExceptionUtils.stream(e)
                    .filter(cause -> !(cause instanceof ClassNotFoundException))
                    .reduce((outer, inner) -> inner)
                    .orElse(e);
            throw error(
                    root instanceof UnsupportedClassVersionError
                            ? PluginFault.account(root)
                            : "its entry in META-INF/services/" + service.getName() + " is broken: "
                                    + (root instanceof ServiceConfigurationError
                                            ? String.valueOf(root.getMessage()).replace(service.getName() + ": ", "")
                                            : root instanceof NoSuchMethodException
                                                    ? "the class needs a public constructor with no parameters, "
                                                            + root.getMessage()
                                                    : PluginFault.account(root)));
        }
    }

    String name() {
        return String.valueOf(jar.getFileName());
    }

    InputException error(String problem) {
        return error(jar, problem);
    }

    private static InputException error(Path jar, String problem) {
        return new InputException("--plugin " + jar + ": " + problem);
    }

    @Override
    public void close() {
        try (loader) {
            // The JVM keeps one open copy of each jar that a URL has led into, and would serve it after a rebuild.
            URL inside = URI.create("jar:" + loader.getURLs()[0] + "!/").toURL();
            if (Files.isRegularFile(jar)) {
                ((JarURLConnection) inside.openConnection()).getJarFile().close();
            }
        } catch (IOException beingRewritten) {
            // A jar that cannot be opened has no open copy.
        }
    }
}
