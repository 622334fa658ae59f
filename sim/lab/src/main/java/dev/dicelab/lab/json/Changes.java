package dev.dicelab.lab.json;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Changed settings by path, on one line. They are read back as they were typed, with no quotes. */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@OneLine
@JsonDeserialize(contentUsing = ValueBindings.TypedReader.class)
public @interface Changes {}
