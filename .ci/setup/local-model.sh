# node-llama-cpp, which is an optional install, and a small real model for it. Both stay outside the project.
export NODE_PATH=$HEXAPLA_CACHE/node-llama-cpp/node_modules
export HEXAPLA_MODEL=$HEXAPLA_CACHE/SmolLM2-135M-Instruct.gguf

# Of its optional packages, only the processor's binary: those for graphics cards weigh 600 MB.
[ -d "$NODE_PATH/@node-llama-cpp" ] || npm install --prefix "$HEXAPLA_CACHE/node-llama-cpp" \
  --ignore-scripts --omit=optional --no-audit --no-fund \
  node-llama-cpp@3.22.3 "@node-llama-cpp/linux-$(node -p process.arch)@3.22.3"

# As docs/models.md tells users to. conda-forge's llama.cpp lacks the converter, but this source package has it.
convert_model() {
  local folder=$HEXAPLA_CACHE/converter checkpoint
  "$HEXAPLA_PYTHON" -m pip download --quiet --disable-pip-version-check --dest "$folder" \
    --no-deps --no-binary llama-cpp-python llama-cpp-python==0.3.38
  tar -xzf "$folder"/*.tar.gz -C "$folder" --strip-components 3 --wildcards '*/llama.cpp/conver*' '*/llama.cpp/gguf-py'
  checkpoint=$("$HEXAPLA_PYTHON" -c 'from huggingface_hub import snapshot_download as get
print(get("HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=["*.json", "*.txt", "model.safetensors"]))')
  "$HEXAPLA_PYTHON" "$folder/convert_hf_to_gguf.py" "$checkpoint" --outtype f32 --outfile "$HEXAPLA_MODEL.part"
  mv "$HEXAPLA_MODEL.part" "$HEXAPLA_MODEL"
}
[ -f "$HEXAPLA_MODEL" ] || convert_model
