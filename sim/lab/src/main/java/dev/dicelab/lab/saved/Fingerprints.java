package dev.dicelab.lab.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** SHA-256 digests, in hexadecimal, of the things that decide games. None depends on a path or a time. */
public final class Fingerprints {
    private Fingerprints() {}

    public static String of(byte[] bytes) {
        return HexFormat.of().formatHex(sha256().digest(bytes));
    }

    public static String ofLines(Stream<String> lines) {
        return of(lines.collect(Collectors.joining("\n")).getBytes(UTF_8));
    }

    /** Of the bytes of a file, or of all the files in a folder. One that is not there has a fingerprint too. */
    public static String ofContent(Path path) throws IOException {
        MessageDigest digest = sha256();
        for (Path file : filesIn(path)) {
            digest.update((path.relativize(file) + " " + Files.size(file) + "\n").getBytes(UTF_8));
            try (InputStream in = Files.newInputStream(file)) {
                in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    static List<Path> filesIn(Path path) throws IOException {
        if (!Files.exists(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Of the product's code that decides games. */
    public static String ofProduct() throws IOException {
        List<String> parts = new ArrayList<>();
        for (Path part : ClassPath.deciding()) {
            parts.add(ofCode(part));
        }
        return ofLines(parts.stream().sorted());
    }

    /** Of a jar by its table of contents, which is quick to read and is the same when the same code is built again. */
    static String ofCode(Path jarOrFolder) throws IOException {
        if (Files.isDirectory(jarOrFolder)) {
            return ofContent(jarOrFolder);
        }
        try (ZipFile jar = new ZipFile(jarOrFolder.toFile())) {
            return ofLines(jar.stream()
                    .filter(entry -> !entry.getName().equals(JarFile.MANIFEST_NAME))
                    .map(entry -> entry.getName() + " " + entry.getSize() + " " + entry.getCrc())
                    .sorted());
        }
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
