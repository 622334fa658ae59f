
_dicelab() {
  local none=1
  _bash_complete -F _dicelab_words && none=0
  if (( CURRENT > 2 )) && _dicelab_takes_file "${words[CURRENT-1]}" "${words[CURRENT]}"; then _files && none=0; fi
  return none
}
compdef _dicelab dicelab
