package dev.dicelab.policies.expert;

/**
 * What one training has learnt.
 *
 * @param scale the size of a usual score
 */
record Model(Network network, float scale) {}
