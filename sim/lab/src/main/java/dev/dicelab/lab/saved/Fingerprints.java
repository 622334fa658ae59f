package dev.dicelab.lab.saved;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.DigestUtils;

/** SHA-256 digests, in hexadecimal, of the things that decide games. None depends on a path or a time. */
public final class Fingerprints {
    private Fingerprints() {}

    public static String ofLines(Stream<String> lines) {
        return DigestUtils.sha256Hex(lines.collect(Collectors.joining("\n")));
    }

    /** Of the bytes of a file, or of all the files in a folder. One that is not there has a fingerprint too. */
    public static String ofContent(Path path) throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        for (Path file : filesIn(path)) {
            DigestUtils.updateDigest(digest, path.relativize(file) + " " + Files.size(file) + "\n");
            DigestUtils.updateDigest(digest, file);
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
}
