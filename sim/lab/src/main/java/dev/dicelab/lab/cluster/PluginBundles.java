package dev.dicelab.lab.cluster;

import dev.dicelab.lab.plugin.Libraries;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Plug-ins as executors need them: each one jar, with all of its {@code Class-Path} inside. They last until it is closed. */
final class PluginBundles implements Closeable {
    private final List<Path> temporary = new ArrayList<>();

    Path of(Path plugin) throws IOException {
        List<Path> parts = Libraries.with(plugin).stream().filter(Files::exists).toList();
        if (parts.size() == 1) {
            return plugin;
        }
        Path jar = Files.createTempFile("dicelab-plugin", ".jar");
        temporary.add(jar);
        try (Bundle bundle = new Bundle(new JarOutputStream(Files.newOutputStream(jar)))) {
            for (Path part : parts) {
                if (Files.isDirectory(part)) {
                    bundle.addFolder(part);
                } else {
                    bundle.addJar(part);
                }
            }
        }
        return jar;
    }

    @Override
    public void close() throws IOException {
        for (Path jar : temporary) {
            Files.delete(jar);
        }
    }

    /** As in a class loader, the first file of a name stands, and lists of services add up. */
    private static final class Bundle implements Closeable {
        private final JarOutputStream out;
        private final Set<String> names = new HashSet<>();
        private final Map<String, ByteArrayOutputStream> services = new HashMap<>();

        Bundle(JarOutputStream out) {
            this.out = out;
        }

        void addJar(Path jar) throws IOException {
            try (JarFile file = new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
                for (JarEntry entry : file.versionedStream().toList()) {
                    add(entry.getName(), file.getInputStream(entry));
                }
            } catch (ZipException noJar) {
                // Java passes over it too.
            }
        }

        void addFolder(Path folder) throws IOException {
            try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.skip(1).toList()) {
                    String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                    if (Files.isDirectory(file)) {
                        add(name + "/", InputStream.nullInputStream());
                    } else if (Files.isRegularFile(file)) {
                        add(name, Files.newInputStream(file));
                    }
                }
            }
        }

        private void add(String name, InputStream content) throws IOException {
            try (content) {
                if (name.matches("META-INF/services/.+")) {
                    ByteArrayOutputStream lines = services.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    content.transferTo(lines);
                    lines.write('\n');
                } else if (!isOfOneJar(name) && names.add(name)) {
                    out.putNextEntry(new JarEntry(name));
                    content.transferTo(out);
                }
            }
        }

        /** A manifest, an index or a signature would be wrong of the bundle. */
        private static boolean isOfOneJar(String name) {
            return name.matches("(?i)META-INF/[^/]+\\.(MF|LIST|SF|RSA|DSA|EC)");
        }

        @Override
        public void close() throws IOException {
            try (out) {
                for (Map.Entry<String, ByteArrayOutputStream> service : services.entrySet()) {
                    out.putNextEntry(new JarEntry(service.getKey()));
                    service.getValue().writeTo(out);
                }
            }
        }
    }
}
