package dev.dicelab.lab.json;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The marks that say how a component of a record is written. */
public final class Fields {
    private Fields() {}

    /** A small value that is written on one line. */
    @Retention(RetentionPolicy.RUNTIME)
    @JacksonAnnotationsInside
    @JsonSerialize(using = Json.OnOneLine.class)
    public @interface OneLine {}

    /** A list or a map whose values are written on a line each. */
    @Retention(RetentionPolicy.RUNTIME)
    @JacksonAnnotationsInside
    @JsonSerialize(contentUsing = Json.OnOneLine.class)
    public @interface LineEach {}

    /** A field that is left out where it is null, or an empty optional. */
    @Retention(RetentionPolicy.RUNTIME)
    @JacksonAnnotationsInside
    @JsonInclude(JsonInclude.Include.NON_ABSENT)
    @JsonSetter(nulls = Nulls.SET)
    public @interface IfPresent {}

    /** A list or a map that is left out where it is empty. */
    @Retention(RetentionPolicy.RUNTIME)
    @JacksonAnnotationsInside
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    @JsonSetter(nulls = Nulls.AS_EMPTY)
    public @interface UnlessEmpty {}

    /** Changed settings by path, on one line. They are read back as they were typed, with no quotes. */
    @Retention(RetentionPolicy.RUNTIME)
    @JacksonAnnotationsInside
    @OneLine
    @JsonDeserialize(contentUsing = ValueBindings.TypedReader.class)
    public @interface Changes {}
}
