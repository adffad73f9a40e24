// For a browser's code that reads or writes files, which may hold any topic.
import.meta.glob('./*/{engine,files}.ts', { eager: true });
