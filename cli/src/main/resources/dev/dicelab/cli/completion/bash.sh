
_dicelab() {
  local file
  COMPREPLY=()
  _dicelab_words
  # Given no words, Bash offers files by itself.
  if [ "${#COMPREPLY[@]}" -gt 0 ] && [ "$COMP_CWORD" -gt 1 ] && _dicelab_takes_file "$3" "$2"; then
    while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$2")
  fi
  return 0
}
complete -o default -o filenames -F _dicelab dicelab
