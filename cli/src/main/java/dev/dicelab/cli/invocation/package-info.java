/** One command line as every command sees it: its streams, the options that many share, and the exit codes. */
@NullMarked
package dev.dicelab.cli.invocation;

import org.jspecify.annotations.NullMarked;
