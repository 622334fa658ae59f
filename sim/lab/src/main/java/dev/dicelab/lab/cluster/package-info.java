/**
 * The lab's two ends of a cluster: the crew that sends chunks away, and the performer that plays them there. Only bytes
 * pass between them, so whatever carries those shares no class, and no library, with the lab.
 */
@NullMarked
package dev.dicelab.lab.cluster;

import org.jspecify.annotations.NullMarked;
