# shellcheck shell=bash
# Bash completion for linkjam. The program knows the candidates.
_linkjam() {
  local line=${COMP_LINE:0:COMP_POINT} words
  read -ra words <<<"$line"
  [[ $line != *[[:blank:]] ]] || words+=("")
  mapfile -t COMPREPLY < <("${words[0]/#\~/$HOME}" --complete "${words[@]:1}" 2>/dev/null)

  # Bash replaces only what follows the last ":" or "=".
  local kept=${words[-1]%"${words[-1]##*[:=]}"}
  COMPREPLY=("${COMPREPLY[@]#"$kept"}")
  [[ ${COMPREPLY[0]:-} != *= ]] || compopt -o nospace 2>/dev/null || true
}
complete -o default -F _linkjam linkjam
