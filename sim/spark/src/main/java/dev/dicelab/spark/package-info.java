/**
 * Carries the lab's tasks to Apache Spark's executors, and their answers back. It sees only bytes: the lab runs in a class
 * loader of its own, from the same jars as on one machine, so Spark's libraries and the lab's never meet.
 */
@NullMarked
package dev.dicelab.spark;

import org.jspecify.annotations.NullMarked;
