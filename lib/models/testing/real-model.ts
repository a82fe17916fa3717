import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'

function setting(name: string) {
  if (!process.env[name]) throw new Error(`${name} is not set. The scripts in .ci/setup set it.`)
  return process.env[name]
}

export const HUB_NAME = 'HuggingFaceTB/SmolLM2-135M-Instruct'
export const modelFile = () => setting('HEXAPLA_MODEL')
/** Threads wait for each other, so two are slower than one on cores that other tests are using. */
export const threads = 1

/** llama.cpp's own server with the real model, on a free port. */
export async function startLlamaServer(settings: object = { parallel: 2, 'ctx-size': 2048, predict: 64 }) {
  const options = {
    model: modelFile(),
    host: '127.0.0.1',
    port: 0,
    threads,
    ...settings,
  }
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)])
  const child = spawn(setting('HEXAPLA_LLAMA_SERVER'), args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, MKL_NUM_THREADS: String(threads) },
  })
  return serverOf(child, /listening on http:\/\/(\S+)/)
}

async function serverOf(child: ChildProcess, announcement: RegExp) {
  const exited = once(child, 'exit')
  const host = await new Promise<string>((resolve, reject) => {
    createInterface(child.stderr!).on('line', (line) => {
      const address = announcement.exec(line)
      if (address) resolve(address[1]!)
    })
    exited.then(() => reject(new Error(`${child.spawnfile} stopped before it was ready.`)), reject)
  })
  return { url: `http://${host}`, stop: () => child.kill() && exited }
}

/** Ollama with the real model as "smol", on a free port. It keeps its copy of the model in `home`. */
export async function startOllama(home: string, contextSize: number, predict: number) {
  const ollama = setting('HEXAPLA_OLLAMA')
  const env = {
    HOME: home,
    OLLAMA_HOST: '127.0.0.1:0',
    OLLAMA_CONTEXT_LENGTH: String(contextSize),
    OLLAMA_NO_CLOUD: '1',
  }
  const child = spawn(ollama, ['serve'], { stdio: ['ignore', 'ignore', 'pipe'], env })
  const server = await serverOf(child, /Listening on (\S+)/)
  const file = join(home, 'Modelfile')
  writeFileSync(
    file,
    `FROM ${modelFile()}\nPARAMETER num_thread ${threads}\nPARAMETER num_predict ${predict}\n`,
  )
  await promisify(execFile)(ollama, ['create', 'smol', '--file', file], {
    env: { ...env, OLLAMA_HOST: server.url },
  })
  return server
}
