type Listener<Payload> = (payload: Payload) => void

/** Typed events. Subscribing returns the function that ends the subscription. */
export class Emitter<Events> {
  private readonly listeners = new Set<(name: keyof Events, payload: unknown) => void>()

  onAny(listener: (name: keyof Events, payload: unknown) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    return this.onAny((emitted, payload) => {
      if (emitted === name) listener(payload as Events[Name])
    })
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    for (const listener of this.listeners) listener(name, payload)
  }

  clear(): void {
    this.listeners.clear()
  }
}
