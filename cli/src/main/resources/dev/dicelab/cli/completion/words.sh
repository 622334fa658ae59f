
# Fills COMPREPLY with dicelab's own words. Only the first word is a command: a later one may be a file of that name.
_dicelab_words() {
  if [ "$COMP_CWORD" -le 1 ]; then
    _picocli_dicelab
  elif type "_picocli_dicelab_${COMP_WORDS[1]}" >/dev/null 2>&1; then
    "_picocli_dicelab_${COMP_WORDS[1]}"
  fi
}

# Whether word $2, which follows $1, can be a file.
_dicelab_takes_file() {
  case $1 in --format | completion | schema) return 1 ;; esac
  case $2 in -*) return 1 ;; esac
}
