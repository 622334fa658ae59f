package dev.dicelab.lab.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.CRC32C;

/**
 * An open file of records, which are only ever added at its end. A record is a head (a mark, the span, the length of
 * the content and a checksum of those), the content, and a checksum of it all. The checksums start from the file's key,
 * so no record passes in another file.
 */
final class RecordFile implements Closeable {
    private static final int MARK = 0xD1CE1AB1;
    private static final int HEAD = 4 + 8 + 8 + 1 + 4 + 4;
    private static final int TAIL = 4;
    private static final int SEARCH_BYTES = 1 << 16;

    private final FileChannel channel;
    private final byte[] key;

    /** Where a record lies in its file. */
    record Entry(Span span, long offset, int length) {
        int size() {
            return HEAD + length + TAIL;
        }
    }

    RecordFile(Path file, String key) throws IOException {
        this.channel = FileChannel.open(file, CREATE, READ, WRITE, NOFOLLOW_LINKS);
        this.key = key.getBytes(UTF_8);
    }

    /** Tells of every sound record, also of those that come after damage. Returns whether there was nothing else. */
    boolean scan(Consumer<Entry> found) throws IOException {
        boolean whole = true;
        long size = channel.size();
        long offset = 0;
        while (offset < size) {
            Optional<Entry> entry = entryAt(offset, size);
            if (entry.isPresent() && read(entry.get()).isPresent()) {
                found.accept(entry.get());
                offset += entry.get().size();
            } else {
                whole = false;
                offset = nextMark(offset + 1, size);
            }
        }
        return whole;
    }

    private Optional<Entry> entryAt(long offset, long size) throws IOException {
        if (size - offset < HEAD) {
            return Optional.empty();
        }
        ByteBuffer head = bytes(offset, HEAD);
        if (head.getInt() != MARK || !checks(head)) {
            return Optional.empty();
        }
        Entry entry = new Entry(new Span(head.getLong(), head.getLong(), head.get() != 0), offset, head.getInt());
        return entry.size() <= size - offset ? Optional.of(entry) : Optional.empty();
    }

    private long nextMark(long from, long size) throws IOException {
        int last = 0;
        for (long offset = from; offset < size; ) {
            ByteBuffer stretch = bytes(offset, (int) Math.min(SEARCH_BYTES, size - offset));
            while (stretch.hasRemaining()) {
                last = (last << 8) | (stretch.get() & 0xff);
                offset++;
                if (last == MARK) {
                    return offset - Integer.BYTES;
                }
            }
        }
        return size;
    }

    /** The content, unless it is damaged. */
    Optional<byte[]> read(Entry entry) throws IOException {
        if (entry.offset() + entry.size() > channel.size()) {
            return Optional.empty();
        }
        ByteBuffer record = bytes(entry.offset(), entry.size());
        byte[] content = new byte[entry.length()];
        record.get(HEAD, content);
        return checks(record) ? Optional.of(content) : Optional.empty();
    }

    Entry append(Span span, byte[] content) throws IOException {
        Entry entry = new Entry(span, channel.size(), content.length);
        ByteBuffer record = ByteBuffer.allocate(entry.size())
                .putInt(MARK)
                .putLong(span.from())
                .putLong(span.to())
                .put((byte) (span.closed() ? 1 : 0))
                .putInt(content.length);
        record.putInt(checksum(record, record.position())).put(content);
        record.putInt(checksum(record, record.position())).flip();
        try {
            while (record.hasRemaining()) {
                channel.write(record, entry.offset() + record.position());
            }
        } catch (IOException full) {
            channel.truncate(entry.offset());
            throw full;
        }
        return entry;
    }

    /** Returns once the records would outlast a loss of power. */
    void force() throws IOException {
        channel.force(false);
    }

    /** Whether the last four bytes are the checksum of the rest. */
    private boolean checks(ByteBuffer bytes) {
        int end = bytes.limit() - Integer.BYTES;
        return bytes.getInt(end) == checksum(bytes, end);
    }

    private int checksum(ByteBuffer bytes, int length) {
        CRC32C sum = new CRC32C();
        sum.update(key);
        sum.update(bytes.slice(0, length));
        return (int) sum.getValue();
    }

    private ByteBuffer bytes(long offset, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes, offset + bytes.position()) < 0) {
                throw new EOFException("a file of saved games was cut short during the run");
            }
        }
        return bytes.flip();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
