# Fish completion for linkjam. The program knows the candidates, and fish adds the files.
function __linkjam_candidates
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    $words[1] --complete $words[2..] "$typed" 2>/dev/null
end
complete -c linkjam -a '(__linkjam_candidates)'
