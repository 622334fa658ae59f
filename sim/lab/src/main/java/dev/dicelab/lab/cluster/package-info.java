/**
 * The lab's two ends of a cluster: the workers that send chunks away, and the task runner that plays them there. Only bytes
 * pass between them, so whatever carries those shares no class, and no library, with the lab.
 */
@NullMarked
package dev.dicelab.lab.cluster;

import org.jspecify.annotations.NullMarked;
