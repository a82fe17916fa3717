# Ollama, from conda-forge.
export HEXAPLA_OLLAMA=$HEXAPLA_CACHE/ollama/bin/ollama

[ -x "$HEXAPLA_OLLAMA" ] ||
  micromamba create --quiet --yes --prefix "$HEXAPLA_CACHE/ollama" --channel conda-forge 'ollama=*=cpu*'
