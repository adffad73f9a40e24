// The parts of topics that only the playground has.
import.meta.glob('./*/playground.{ts,tsx}', { eager: true });
