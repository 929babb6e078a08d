# Bash completion for lifesax. Commands, flags and formats come from its own --help.

_lifesax() {
  local word=${COMP_WORDS[COMP_CWORD]} choices
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --format | --to)
      choices=$("$1" convert --help | sed -n "s/.*${COMP_WORDS[COMP_CWORD - 1]} *FORMAT:{\(.*\)}.*/\1/p" | tr , ' ')
      ;;
    *)
      if ((COMP_CWORD == 1)); then
        choices="--help --version $("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')"
      elif [[ $word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
}

complete -o default -F _lifesax lifesax
