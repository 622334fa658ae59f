package dev.dicelab.core.catalog;

import java.util.List;

/** A jar's built-ins. Found through {@link java.util.ServiceLoader}. */
public interface Shelf {
    List<BuiltIn> builtIns();
}
