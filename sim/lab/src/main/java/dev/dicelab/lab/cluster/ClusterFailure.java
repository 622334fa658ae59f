package dev.dicelab.lab.cluster;

/** The cluster could not be used, or was lost. The message is complete and is shown as it is. */
public final class ClusterFailure extends RuntimeException {
    ClusterFailure(String message) {
        super(message);
    }
}
