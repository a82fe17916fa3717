import { type Draw, shuffled } from '../../base/random.ts'

export interface Example {
  features: number[]
  label: number
}

const HIDDEN = 24
const STEPS = 100_000
const MAX_EPOCHS = 12
const RATE = 0.02
const DECAY = 3e-4

/** A network with one hidden layer, trained by stochastic gradient descent. */
export class Classifier {
  readonly #means: Float64Array
  readonly #scales: Float64Array
  /** Each layer's last input is a constant 1, for the bias. */
  readonly #input: Float64Array
  readonly #hidden = new Float64Array(HIDDEN + 1).fill(1)
  readonly #output: Float64Array
  readonly #first: Float64Array
  readonly #second: Float64Array

  constructor(examples: readonly Example[], classes: number, draw: Draw) {
    const width = examples[0]!.features.length
    const meanOf = (valueOf: (features: number[]) => number): number =>
      examples.reduce((total, { features }) => total + valueOf(features), 0) / examples.length
    this.#means = Float64Array.from({ length: width }, (_, at) => meanOf((features) => features[at]!))
    this.#scales = this.#means.map(
      (mean, at) => 1 / Math.sqrt(0.01 + meanOf((features) => (features[at]! - mean) ** 2)),
    )
    this.#input = new Float64Array(width + 1).fill(1)
    this.#output = new Float64Array(classes)
    const random = (length: number): Float64Array =>
      Float64Array.from({ length }, () => (draw(2001) - 1000) / 5000)
    this.#first = random(HIDDEN * (width + 1))
    this.#second = random(classes * (HIDDEN + 1))

    const order = shuffled(examples, draw)
    const steps = Math.min(STEPS, MAX_EPOCHS * order.length)
    for (let step = 0; step < steps; step++)
      this.#learn(order[step % order.length]!, RATE * (1 - step / steps))
  }

  /** The chance of each class. The next call writes over the result. */
  predict(features: readonly number[]): Float64Array {
    const [input, hidden, output] = [this.#input, this.#hidden, this.#output]
    const [first, second] = [this.#first, this.#second]
    for (let at = 0; at < features.length; at++)
      input[at] = (features[at]! - this.#means[at]!) * this.#scales[at]!
    for (let unit = 0, weight = 0; unit < HIDDEN; unit++) {
      let total = 0
      for (let at = 0; at < input.length; at++) total += first[weight++]! * input[at]!
      hidden[unit] = Math.max(0, total)
    }
    let all = 0
    for (let label = 0, weight = 0; label < output.length; label++) {
      let total = 0
      for (let unit = 0; unit <= HIDDEN; unit++) total += second[weight++]! * hidden[unit]!
      all += output[label] = Math.exp(Math.max(-50, Math.min(50, total)))
    }
    for (let label = 0; label < output.length; label++) output[label]! /= all
    return output
  }

  #learn({ features, label }: Example, rate: number): void {
    const errors = this.predict(features)
    const [input, hidden, first, second] = [this.#input, this.#hidden, this.#first, this.#second]
    errors[label]! -= 1
    for (let unit = 0; unit <= HIDDEN; unit++) {
      let error = 0
      for (let output = 0; output < errors.length; output++) {
        const weight = output * (HIDDEN + 1) + unit
        error += errors[output]! * second[weight]!
        second[weight]! -= rate * (errors[output]! * hidden[unit]! + DECAY * second[weight]!)
      }
      if (unit === HIDDEN || hidden[unit] === 0) continue
      for (let at = 0, weight = unit * input.length; at < input.length; at++, weight++)
        first[weight]! -= rate * (error * input[at]! + DECAY * first[weight]!)
    }
  }
}
