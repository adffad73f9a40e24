// Every part of every topic, for the build and for the tests that run under Vite.
import.meta.glob('./*/{engine,files,view,playground,en,zh}.{ts,tsx}', { eager: true });
import './ladder/common-words.ts';
