import { z } from 'zod'

function isPlainAddress(text: string): boolean {
  if (!URL.canParse(text)) return false
  const { protocol, username, password, search, hash } = new URL(text)
  return /^https?:$/.test(protocol) && !(username || password || search || hash)
}

/** A server's address. It is stored and shown, so it may carry no password and no query with a key in it. */
export const endpointUrl = z
  .string()
  .trim()
  .refine(isPlainAddress, 'give an address such as http://localhost:8080/v1, with no password or query in it')

/** Whether a model is named by its place on Hugging Face, as in `hf:Qwen/Qwen2.5-1.5B-Instruct-GGUF:Q8_0`. */
export function isHubName(name: string): boolean {
  return /^hf:[\w.-]+\/[\w.-]+([:/][\w./-]+)?$/.test(name)
}

export const RUNNER_PACKAGE = 'node-llama-cpp'

export const INSTALL_RUNNER =
  `A model on this machine needs the optional package ${RUNNER_PACKAGE}, which is not installed, and takes about 730 MB. ` +
  `Run \`npm install --no-save ${RUNNER_PACKAGE}@^3.22.3\` in the folder where Hexapla is installed, or use a server.`

export const threadsOption = z.int().min(1).max(1024).optional().meta({
  description: 'How many threads a local model may use; by default, one for each core',
  advanced: true,
})
