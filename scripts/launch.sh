# shellcheck shell=sh
# What the Unix launchers of a source tree and of a release share. They set `root` to the folder above their own.
: "${root:?}"

fail() {
  echo "error: $1" >&2
  exit 4
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
java=$(command -v "$java") || fail "Java was not found; install version 17 or newer, or set JAVA_HOME"
options=$root/scripts/java.options
# Playing allocates next to nothing, so the simplest collector is also the fastest.
collector=-XX:+UseSerialGC
sharing=
said=
# The names of those that hold options for Java.
variables=${DICELAB_JAVA_OPTS:+, DICELAB_JAVA_OPTS}${JAVA_TOOL_OPTIONS:+, JAVA_TOOL_OPTIONS}
variables=$variables${JDK_JAVA_OPTIONS:+, JDK_JAVA_OPTIONS}${_JAVA_OPTIONS:+, _JAVA_OPTIONS}

# In the C locale Java reads arguments and file names as ASCII, and a seed such as "é" would mean other games.
case $(locale charmap 2>/dev/null) in
  ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
esac

forget_options() {
  unset DICELAB_JAVA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
}

# Starts Java with the options that the run will have, and sets `said` to its output.
try_java() {
  # shellcheck disable=SC2086 # The user's options are meant to be split.
  said=$(set -f && "$java" "@$options" $collector ${sharing:+"$sharing"} ${DICELAB_JAVA_OPTS:-} \
    -cp "$jars/dicelab.jar" dev.dicelab.cli.TrialStart 2>&1 </dev/null)
  [ $? = 42 ]
}

# A Java that cannot start exits with 1, which here means that the answer is no. So it is tried first.
require_start() {
  # A debugger would be waited for twice, and the first time in silence.
  case ${DICELAB_JAVA_OPTS:-}${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}${_JAVA_OPTIONS:-} in *jdwp*) return ;; esac
  try_java && return
  # Our choices give way to the user's, which may be anywhere: in a variable, a file of options or a shim.
  collector=
  try_java && return
  sharing=
  try_java && return
  { [ -r "$jars/dicelab.jar" ] && [ -r "$options" ]; } || fail "files are missing from $root; install dicelab again"
  echo "$said" >&2
  if (forget_options && try_java); then
    fail "Java does not start dicelab with the options in ${variables#, }"
  fi
  forget_options
  version=$("$java" -version 2>&1 </dev/null | head -n 1)
  fail "$java cannot start dicelab, which needs Java 17 or newer. Asked for its version, it says: $version"
}

# Writes the class-data archive of jar $1 to $2.jsa, and then its size to $2.size. That file is made first and empty, so
# that of several starts only one does this, and so that a Java which cannot do it is not asked at every start.
make_archive() (
  umask 077
  # The archive serves runs with any options.
  forget_options
  mkdir -p "${2%/*}" && (set -C && : >"$2.size") || exit 0
  trap 'rm -f "$2".*; exit 130' HUP INT TERM
  # Earlier archives for the same place go, and so do old ones, whose dicelab may be gone.
  find "${2%/*}/." ! -name . -prune -name 'dicelab-classes-*' ! -name "${2##*/}.*" \
    \( -name "dicelab-classes-$place-*" -o -mtime +90 \) -exec rm -f {} +
  if [ "$terminal" = true ]; then echo "Getting ready, so that later runs start sooner..." >&3; fi
  if "$java" "@$options" $collector "-XX:DumpLoadedClassList=$2.list" -cp "$1" dev.dicelab.cli.WarmUp &&
    "$java" "@$options" $collector -Xshare:dump "-XX:SharedClassListFile=$2.list" \
      "-XX:SharedArchiveFile=$2.jsa" -cp "$1"; then
    wc -c <"$2.jsa" >|"$2.size"
  else
    rm -f "$2.jsa"
  fi
  rm -f "$2.list"
) 3>&2 </dev/null >/dev/null 2>&1

# Sets `sharing` to the option that names a whole archive for this Java and these jars, if folder $1 can hold one.
find_archive() {
  home=$(readlink -f -- "$java")
  home=${home%/bin/java}
  if [ ! -f "$home/lib/modules" ]; then
    # This is a shim, which may choose another Java at each start.
    require_start
    home=$(echo "$said" | sed -n 's/^java\.home=//p')
  fi
  place=$(echo "$jars $home" | cksum)
  place=${place%% *}
  state=$({
    LC_ALL=C TZ=UTC ls -lLn "$java" "$home/lib" "$home/lib/server" "$jars/dicelab.jar" "$jars/lib"
    cat "$options" "$jars/dicelab.jar" "$jars"/lib/dicelab-*.jar
  } 2>/dev/null | cksum)
  archive=$1/dicelab-classes-$place-${state%% *}
  [ -e "$archive.size" ] || make_archive "$jars/dicelab.jar" "$archive" || exit 130
  # Java crashes on an archive that has been cut short.
  if [ -r "$archive.jsa" ] && { read -r size <"$archive.size"; } 2>/dev/null &&
    [ "$size" = $(($(wc -c <"$archive.jsa"))) ]; then
    sharing=-XX:SharedArchiveFile=$archive.jsa
  else
    # Whatever went wrong, it is tried again a day later.
    find "$archive.size" -mtime +0 -exec rm -f "$archive.jsa" {} + 2>/dev/null
  fi
}

# Runs the dicelab.jar of folder $1 with the arguments from $3 on. $2 is the cache, unless the user names one.
launch() {
  jars=$1
  cache=${DICELAB_CACHE:-$2}
  shift 2

  # Java cannot ask whether a stream is a terminal.
  terminal=false
  if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then terminal=true; fi
  colour=false
  if [ -t 1 ] && [ "${TERM:-dumb}" != dumb ] && [ -z "${NO_COLOR:-}" ]; then colour=true; fi
  # The word that starts dicelab from any folder, for the commands that it suggests.
  word=$root/scripts/dicelab
  if [ "$(command -v dicelab)" = "$0" ]; then word=dicelab; fi

  case $cache in
    off) ;;
    /*) find_archive "$cache" ;;
    *) find_archive "$PWD/$cache" ;;
  esac
  # An archive shows that this Java has run these jars, but with no options and maybe with more memory.
  # shellcheck disable=SC3045 # A shell without "ulimit -v" gets the trial.
  if [ -z "$sharing" ] || [ -n "$variables" ] || [ "$(ulimit -v 2>&1)" != unlimited ]; then require_start; fi

  set -f
  # shellcheck disable=SC2086 # The user's options are meant to be split.
  exec "$java" "@$options" $collector ${sharing:+"$sharing"} "-Ddicelab.terminal=$terminal" \
    "-Ddicelab.colour=$colour" "-Ddicelab.launcher=$word" "-Ddicelab.cache=$cache" \
    ${DICELAB_JAVA_OPTS:-} -jar "$jars/dicelab.jar" "$@"
}
