package dev.dicelab.lab.hunt.bout;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.run.Errand;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Turns bouts into errands, and their bytes back into answers. */
public final class Bouts {
    /** Unlike that of results, it rounds no number. */
    private static final ObjectMapper MAPPER = new ObjectMapper();

    /** What came of a bout, or else the game's words for the error that stopped it. */
    public record Reply<A>(@Nullable A answer, String fault) {}

    private Bouts() {}

    public static Errand errand(Cell cell, Bout<?> bout) {
        byte[] request = Uncheck.get(() -> MAPPER.writeValueAsBytes(bout));
        return new Errand(cell, request, bout.cost(), () -> answer(cell, request));
    }

    /** One build that breaks the game must not stop the hunt, so an error is an answer too. */
    public static byte[] answer(Cell cell, byte[] request) {
        Bout<?> bout = Uncheck.get(() -> MAPPER.readValue(request, Bout.class));
        return Uncheck.get(() -> MAPPER.writeValueAsBytes(reply(cell, bout)));
    }

    private static <A> Reply<A> reply(Cell cell, Bout<A> bout) {
        try {
            return new Reply<>(bout.play(cell), "");
        } catch (PlayException | InputException e) {
            return new Reply<>(null, words(e, cell));
        }
    }

    public static <A> Reply<A> read(Bout<A> bout, byte[] reply) {
        return Uncheck.get(() ->
                MAPPER.readValue(reply, MAPPER.getTypeFactory().constructParametricType(Reply.class, bout.answer())));
    }

    /** With keys, but no file or line, which an executor does not know. */
    static String words(RuntimeException fault, Cell cell) {
        String sources = Stream.concat(
                        Stream.of(cell.prototype().content()),
                        Trees.paths(cell.prototype().content()).values().stream())
                .map(node -> Pattern.quote(node.origin().source()))
                .distinct()
                .collect(Collectors.joining("|"));
        return String.valueOf(fault.getMessage()).replaceAll("(?m)^(" + sources + ")(:\\d+)?: ", "");
    }
}
