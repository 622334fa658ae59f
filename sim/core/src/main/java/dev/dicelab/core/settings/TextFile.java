package dev.dicelab.core.settings;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Objects;
import java.util.function.Function;

/** Reads a user's text file in whichever encoding an editor or a spreadsheet saved it. */
public final class TextFile {
    public static final int MAX_BYTES = 4 << 20;

    private static final String FENCE = "```";

    private TextFile() {}

    /**
     * The file's text, with {@code \n} for every line end.
     *
     * @param blame makes the error if the file cannot be had, so that it can say who named the file
     */
    public static String read(Path file, Function<String, InputException> blame) {
        FilesRead.note(file);
        if (Files.isDirectory(file)) {
            throw blame.apply(file + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), blame);
        } catch (NoSuchFileException e) {
            throw blame.apply("there is no file " + file);
        } catch (IOException e) {
            throw blame.apply("cannot read " + file + ": " + reason(e));
        }
    }

    /** The same for a stream, which errors call by this name. */
    public static String read(InputStream in, String file, Function<String, InputException> blame) {
        byte[] bytes;
        try {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            throw blame.apply("cannot read " + file + ": " + reason(e));
        }
        if (bytes.length > MAX_BYTES) {
            throw blame.apply(file + " is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        String text = tidy(decode(bytes));
        if (text.indexOf('\0') >= 0) {
            throw blame.apply(file + " is not a text file; save it as YAML, JSON or CSV");
        }
        return text;
    }

    /** The text of a file that dicelab wrote, which may be large, and whose characters must stay as they are. */
    public static String readAsWritten(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new InputException(file + " is larger than the limit of " + (maxBytes >> 20) + " MB");
            }
            return decode(bytes).replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + reason(e));
        }
    }

    /** A file named from inside a folder. Backslashes count as slashes, so that files written on Windows travel. */
    public static Path locate(Path folder, String name, Function<String, InputException> blame) {
        try {
            return folder.resolve(name.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw blame.apply(Words.quote(name) + " cannot be a file name here: " + e.getReason());
        }
    }

    /** A UTF-8 file that ships in a jar, named relative to a class. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A name as the user wrote it, without its folders. */
    public static String withoutFolders(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }

    /** The folder that names inside this file are relative to. */
    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }

    /** Why a file operation failed, without the class name or the path. */
    public static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
        return reason == null ? "a file of that name is in the way" : reason;
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 4) {
            int head = ByteBuffer.wrap(bytes).getInt();
            if (head == 0xFFFE0000 || head == 0x0000FEFF) {
                return new String(bytes, Charset.forName("UTF-32"));
            }
            if (head >>> 16 == 0xFFFE || (bytes[0] != 0 && bytes[1] == 0)) {
                return new String(bytes, UTF_16LE);
            }
            if (head >>> 16 == 0xFEFF || (bytes[0] == 0 && bytes[1] != 0)) {
                return new String(bytes, UTF_16BE);
            }
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    private static String tidy(String text) {
        String lines = text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
        // Some old Windows tools end a file with Ctrl-Z.
        String whole = lines.endsWith("\u001A") ? lines.substring(0, lines.length() - 1) : lines;
        // macOS writes an accent as a character of its own, and a name must match however it was typed.
        return Normalizer.normalize(unfenced(whole), Normalizer.Form.NFC);
    }

    /** Without the fence that comes along from a chat or a README. The lines keep their numbers. */
    private static String unfenced(String text) {
        int opening = text.indexOf(FENCE);
        int closing = text.lastIndexOf("\n" + FENCE);
        boolean fenced = opening >= 0
                && closing > opening
                && text.substring(0, opening).isBlank()
                && text.substring(closing).strip().equals(FENCE);
        return fenced ? text.substring(0, opening) + text.substring(text.indexOf('\n', opening), closing + 1) : text;
    }
}
