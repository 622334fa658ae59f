package dev.dicelab.lab.saved;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.dicelab.lab.saved.RecordFile.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * The saved games of one key. Each chunk is added as it ends, and from time to time the file is written anew with
 * neighbouring chunks joined, so that it grows with the number of closed spans and not with that of the games. Spans
 * may overlap, where runs stopped at different counts.
 */
public final class SavedGames {
    static final String EXTENSION = ".games";
    static final String DRAFT_EXTENSION = ".joining";

    /** How much that could be joined may lie about while games are being added, and afterwards. */
    private static final long LOOSE_BYTES = 4 << 20;

    private static final long LOOSE_BYTES_AT_REST = 32 << 10;

    private static final Comparator<Entry> IN_ORDER = Comparator.comparingLong(
                    (Entry entry) -> entry.span().from())
            .thenComparingLong(entry -> entry.span().to());

    private final Path file;
    private final String key;
    private final BooleanSupplier keyHolds;
    private NavigableSet<Entry> entries = new TreeSet<>(IN_ORDER);
    private long size;
    private long loose;
    private boolean damaged;

    /** Some games, and what was saved of them. */
    @SuppressWarnings("ArrayRecordComponent") // It is read once, and never compared.
    public record Saved(Span span, byte[] content) {}

    /** Nothing is added once the key no longer holds. */
    SavedGames(Path folder, String key, BooleanSupplier keyHolds) throws IOException {
        this.file = folder.resolve(key + EXTENSION);
        this.key = key;
        this.keyHolds = keyHolds;
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            boolean whole;
            try (RecordFile records = new RecordFile(file, key)) {
                whole = records.scan(this::enter);
            }
            if (!whole) {
                damaged = true;
                rewrite(0, contents -> contents.get(0));
            }
        }
    }

    private void enter(Entry entry) {
        entries.add(entry);
        size += entry.size();
        loose += entry.span().closed() ? 0 : entry.size();
    }

    boolean wasDamaged() {
        return damaged;
    }

    /** The longest span that starts at a game and does not pass a limit. */
    public Optional<Saved> longest(long from, long limit) throws IOException {
        Entry entry = entries.floor(place(from, limit));
        if (entry == null || entry.span().from() != from) {
            return Optional.empty();
        }
        try (RecordFile records = new RecordFile(file, key)) {
            Optional<byte[]> content = records.read(entry);
            if (content.isEmpty()) {
                damaged = true;
                entries.remove(entry);
            }
            return content.map(bytes -> new Saved(entry.span(), bytes));
        }
    }

    /** The first game after this one at which a span starts, or else the greatest long. */
    public long nextStart(long game) {
        Entry next = entries.ceiling(place(game + 1, 0));
        return next == null ? Long.MAX_VALUE : next.span().from();
    }

    private static Entry place(long from, long to) {
        return new Entry(new Span(from, to, false), 0, 0);
    }

    /**
     * Saves some games. No span after them is touched, so a run that is looking ahead finds those as it left them.
     *
     * @param last whether no more are about to follow
     * @param join makes one content of those of neighbouring spans
     */
    public void add(Span span, byte[] content, boolean last, Function<List<byte[]>, byte[]> join) throws IOException {
        if (!keyHolds.getAsBoolean()) {
            return;
        }
        try (RecordFile records = new RecordFile(file, key)) {
            enter(records.append(span, content));
        }
        // In proportion to the file, so that the time spent on rewriting stays in proportion to the games.
        if (loose > Math.max(last ? LOOSE_BYTES_AT_REST : LOOSE_BYTES, size / 4)) {
            rewrite(span.to(), join);
        }
    }

    /** The old file stays until the new one is safe. */
    private void rewrite(long joinUpTo, Function<List<byte[]>, byte[]> join) throws IOException {
        Path draft = file.resolveSibling(key + DRAFT_EXTENSION);
        NavigableSet<Entry> written = new TreeSet<>(IN_ORDER);
        try {
            try (RecordFile old = new RecordFile(file, key);
                    RecordFile fresh = new RecordFile(draft, key)) {
                for (List<Entry> run : runs(joinUpTo)) {
                    List<byte[]> contents = new ArrayList<>();
                    for (Entry entry : run) {
                        old.read(entry).ifPresent(contents::add);
                    }
                    Span end = run.get(run.size() - 1).span();
                    if (contents.size() < run.size()) {
                        damaged = true;
                    } else {
                        written.add(fresh.append(
                                new Span(run.get(0).span().from(), end.to(), end.closed()),
                                run.size() == 1 ? contents.get(0) : join.apply(contents)));
                    }
                }
                fresh.force();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            if (Files.isRegularFile(draft, NOFOLLOW_LINKS)) {
                Files.delete(draft);
            }
        }
        entries = written;
        size = written.stream().mapToLong(Entry::size).sum();
        loose = 0;
    }

    /** The entries in order, those that can be joined in one list. */
    private List<List<Entry>> runs(long joinUpTo) {
        List<List<Entry>> runs = new ArrayList<>();
        Span before = null;
        for (Entry entry : entries) {
            Span span = entry.span();
            if (before == null || before.closed() || before.to() != span.from() || span.to() > joinUpTo) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(entry);
            before = span;
        }
        return runs;
    }
}
