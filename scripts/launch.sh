# shellcheck shell=sh
# What the Unix launchers of a source tree and of a release share. They set `root` to the folder above their own.
: "${root:?}"

fail() {
  echo "error: $1" >&2
  exit 4
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
java=$(command -v "$java") || fail "Java was not found; install version 17 or newer, or set JAVA_HOME"
options=@$root/scripts/java.options

# In the C locale Java reads arguments and file names as ASCII, and a seed such as "é" would mean other games.
case $(locale charmap 2>/dev/null) in
  ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
esac

# Writes the class-data archive of jar $1 to $2.jsa, and then its size to $2.size. That file is made first and empty, so
# that of several starts only one does this, and so that a Java which cannot do it is not asked at every start.
make_archive() (
  umask 077
  mkdir -p "${2%/*}" && (set -C && : >"$2.size") || exit 0
  trap 'rm -f "$2".*; exit 130' HUP INT TERM
  # Earlier archives for the same place go, and so do old ones, whose dicelab may be gone.
  find "${2%/*}/." ! -name . -prune -name 'dicelab-classes-*' ! -name "${2##*/}.*" \
    \( -name "dicelab-classes-$place-*" -o -mtime +90 \) -exec rm -f {} +
  if [ "$terminal" = true ]; then echo "Getting ready, so that later runs start sooner..." >&3; fi
  if "$java" "$options" "-XX:DumpLoadedClassList=$2.list" -cp "$1" dev.dicelab.cli.Rehearsal &&
    "$java" "$options" -Xshare:dump "-XX:SharedClassListFile=$2.list" "-XX:SharedArchiveFile=$2.jsa" -cp "$1"; then
    wc -c <"$2.jsa" >|"$2.size"
  else
    rm -f "$2.jsa"
  fi
  rm -f "$2.list"
) 3>&2 </dev/null >/dev/null 2>&1

# Sets `sharing` to the option that names a whole archive for this Java and the jars in folder $1, if $2 can hold one.
find_archive() {
  place=$(echo "$1 $java" | cksum)
  place=${place%% *}
  state=$({
    LC_ALL=C TZ=UTC ls -lLn "$java" "$1/dicelab.jar" "$1/lib"
    cat "$1/dicelab.jar" "$1"/lib/dicelab-*.jar
  } 2>/dev/null | cksum)
  archive=$2/dicelab-classes-$place-${state%% *}
  [ -e "$archive.size" ] || make_archive "$1/dicelab.jar" "$archive" || exit 130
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

  sharing=
  case $cache in
    off) ;;
    /*) find_archive "$jars" "$cache" ;;
    *) find_archive "$jars" "$PWD/$cache" ;;
  esac
  if [ -z "$sharing" ]; then
    # An old Java would exit with 1, which here means that the answer is no.
    "$java" --dry-run -XX:-UsePerfData -jar "$jars/dicelab.jar" </dev/null >/dev/null 2>&1 ||
      fail "$java cannot run $jars/dicelab.jar; it needs Java 17 or newer"
  fi

  set -f
  # shellcheck disable=SC2086 # The user's options are meant to be split.
  exec "$java" "$options" ${sharing:+"$sharing"} "-Ddicelab.terminal=$terminal" "-Ddicelab.colour=$colour" \
    "-Ddicelab.launcher=$word" ${DICELAB_JAVA_OPTS:-} -jar "$jars/dicelab.jar" "$@"
}
