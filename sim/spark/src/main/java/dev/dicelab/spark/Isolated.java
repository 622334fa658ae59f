package dev.dicelab.spark;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/** A class loader that sees some jars and the JDK, and nothing of Spark. */
final class Isolated extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    Isolated(List<Path> jars) throws MalformedURLException {
        super("dicelab", new URL[0], ClassLoader.getPlatformClassLoader());
        for (Path jar : jars) {
            addURL(jar.toUri().toURL());
        }
    }

    /** Where this class is from. Spark's own way to ask stumbles over a space in the path. */
    static URI ownJar() {
        return URI.create(Isolated.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString());
    }
}
