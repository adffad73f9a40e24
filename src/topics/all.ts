// Every topic, for Node: the command line, the library and the tests. List a topic's engine.ts, or
// its files.ts if it has one, and its en.ts. The site finds the folders by itself.
import './bellman-ford/engine.ts';
import './bellman-ford/en.ts';
import './bidirectional/engine.ts';
import './bidirectional/en.ts';
import './deepening/engine.ts';
import './deepening/en.ts';
import './doors/files.ts';
import './doors/en.ts';
import './flow/engine.ts';
import './flow/en.ts';
import './generators/engine.ts';
import './generators/en.ts';
import './hex/en.ts';
import './hex/files.ts';
import './jump-point/engine.ts';
import './jump-point/en.ts';
import './ladder/common-words.ts';
import './ladder/en.ts';
import './ladder/files.ts';
import './mistakes/engine.ts';
import './mistakes/en.ts';
import './sliding/en.ts';
import './sliding/files.ts';
import './topological/engine.ts';
import './topological/en.ts';
