/** How records become JSON and JSON becomes records. A record's components are its fields, in order; a field is needed
 * unless it is marked {@link dev.dicelab.lab.json.Fields.IfPresent} or {@link dev.dicelab.lab.json.Fields.UnlessEmpty}. */
@NullMarked
package dev.dicelab.lab.json;

import org.jspecify.annotations.NullMarked;
