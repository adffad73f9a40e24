// Every topic, for Node: the command line, the library and the tests. List a topic's engine.ts, or
// its files.ts if it has one, and its en.ts. The site finds the folders by itself.
import './ladder/common-words.ts';
import './ladder/en.ts';
import './ladder/files.ts';
import './sliding/en.ts';
import './sliding/files.ts';
import './flow/engine.ts';
import './flow/en.ts';
import './doors/files.ts';
import './doors/en.ts';
import './hex/en.ts';
import './hex/files.ts';
