package dev.dicelab.lab.results;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.json.Fields.IfPresent;
import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.json.FormatVersion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every command's JSON is wrapped in.
 *
 * @param version the release of dicelab that wrote it
 * @param partial true if the command was interrupted
 * @param experiments each has a {@code kind}
 */
public record Envelope(
        @JsonDeserialize(converter = Envelope.KnownFormat.class)
        int format,

        String version,
        @IfPresent @Nullable Boolean partial,
        @IfPresent @Nullable String title,
        @IfPresent @Nullable String command,
        @IfPresent @OneLine @Nullable WinBand band,

        @JsonTypeInfo(
                use = JsonTypeInfo.Id.NAME,
                include = JsonTypeInfo.As.EXISTING_PROPERTY,
                property = "kind",
                visible = true)
        List<?> experiments) {
    /** Nothing after the format of a newer file can be relied on, so it is refused at once. */
    static final class KnownFormat extends StdConverter<Integer, Integer> {
        @Override
        public Integer convert(Integer format) {
            if (format != FormatVersion.CURRENT) {
                throw new InputException(FormatVersion.refusal(format).orElse("there is no format " + format));
            }
            return format;
        }
    }

    /** Around the one answer of a command that plays no batch. */
    public static Envelope of(Object answer) {
        return of(answer, null);
    }

    public static Envelope of(Object answer, @Nullable String command) {
        return new Envelope(
                FormatVersion.CURRENT, Results.productVersion(), null, null, command, null, List.of(answer));
    }
}
