import { INSTALL_RUNNER, isHubName } from '../models/endpoint.ts'
import type { DesignedSystem } from './design.ts'

export const DEMO_MODEL = { name: 'hf:Qwen/Qwen2.5-0.5B-Instruct-GGUF:Q8_0', size: 'about 0.7 GB' }

export const isLocal = ({ name, file }: DesignedSystem): boolean => file !== undefined || isHubName(name)

/** What it takes to run these systems on this machine, said before anyone tries. */
export function describeLocalNeeds(systems: readonly DesignedSystem[], canRunHere: boolean): string[] {
  const downloads = systems
    .filter(({ name }) => isHubName(name))
    .map(({ name }) => {
      const size =
        name === DEMO_MODEL.name ? DEMO_MODEL.size : 'about 1 GB for each billion parameters, at Q8_0'
      return `To run here, ${name} is downloaded once from Hugging Face: ${size}.`
    })
  return [...(systems.some(isLocal) && !canRunHere ? [INSTALL_RUNNER] : []), ...downloads]
}
